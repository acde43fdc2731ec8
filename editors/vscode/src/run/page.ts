// Shows a run in the browser. The page owns the user's options, and the panel runs the shader with them.

import type { Invocation, RunInputs, RunOptions } from "../protocol";
import { connect, element } from "../webview/browser";
import { Controls } from "./controls";
import type { Address, Contents, FromPage, ToPage } from "./messages";
import { Screen } from "./screen";
import { button, Extent, field, fill } from "./widgets";
import "./page.css";

const TIME_DIGITS = 2;

const host = connect<ToPage, FromPage>();

let address: Address = { source: "", options: {} };
let inputs: RunInputs | undefined;
let trapped: Invocation | undefined;
/** While it plays: the moment, in milliseconds, at which the shader's time was zero. */
let epoch: number | undefined;
let nextFrame = 0;

const screen = new Screen({
  inspect(pixel) {
    host.post({ kind: "inspect", pixel });
  },
  debug(pixel) {
    debug({ pixel });
  },
});
const controls = new Controls({
  set,
  chooseTexture(name) {
    host.post({ kind: "chooseTexture", name });
  },
});
const size = new Extent("Size", ["Width", "Height"], (image) => {
  change({ image });
});
const groups = new Extent("Groups", ["Groups along x", "Groups along y", "Groups along z"], (groups) => {
  change({ groups });
});
const time = Object.assign(field("number", "Time in seconds"), { step: "any" });
const play = button("Play", "Let the time run, or stop it", () => {
  setPlaying(epoch === undefined);
});
const clock = element("span", "extent", play, time, element("span", "dim", "s"));
const caption = element("span", "caption dim");
const reset = button("Reset", "Give every input its default", () => {
  setPlaying(false);
  change({ image: undefined, groups: undefined, values: {}, inputs: {} });
});
const debugAny = button("Debug…", "Choose a pixel or thread to debug", () => {
  debug();
});
const output = element("pre", "output code");
const problem = element("button", "");
const debugTrap = button("Debug", "Stop at this trap in the debugger", () => {
  debug(trapped);
});
const banner = element("div", "warning", problem, debugTrap);

time.addEventListener("input", () => {
  if (Number.isFinite(time.valueAsNumber)) {
    epoch &&= Date.now() - time.valueAsNumber * 1000;
    setTime(time.value);
  }
});
problem.addEventListener("click", () => {
  host.post({ kind: "goToProblem" });
});
clock.hidden = banner.hidden = true;
const toolbar = element("header", "toolbar", clock, size.element, groups.element, caption, reset, debugAny);
document.body.append(toolbar, element("main", "", screen.element, controls.element, output), banner);

host.listen((message) => {
  switch (message.kind) {
    case "start":
      host.remember((address = message.address));
      break;
    case "show":
      show(message);
      break;
    case "texture":
      set("inputs", message.name, message.path);
      break;
    case "pixel":
      screen.showValue(message.pixel, message.value);
  }
});

function show(contents: Contents): void {
  ({ inputs, trapped } = contents);
  if (contents.picture) {
    void screen.draw(contents.picture);
  } else if (contents.warning === undefined) {
    screen.hide();
  }
  if (inputs) {
    controls.show(inputs, address.options);
    // The answer can be older than what the user has entered.
    size.show(inputs.image && (address.options.image ?? inputs.image));
    groups.show(inputs.image ? null : (address.options.groups ?? inputs.groups));
  }
  const [timeUniform] = timeUniforms();
  clock.hidden = !timeUniform;
  const entered = epoch === undefined && timeUniform ? address.options.values?.[timeUniform.name] : undefined;
  fill(time, String(entered ?? timeUniform?.value ?? 0));

  const isSilent = inputs?.image === null && contents.output === "" && contents.warning === undefined;
  output.textContent = isSilent ? "It has run, and has written no buffer and printed nothing." : contents.output;
  const assumed = contents.assumptions.length > 0 && `Assuming ${contents.assumptions.join(", ")}`;
  caption.textContent = [contents.isRefining && "Running…", assumed].filter(Boolean).join(" · ");
  problem.textContent = contents.warning ?? "";
  [banner.hidden, debugTrap.hidden] = [contents.warning === undefined, !trapped];

  // After an error the next edit brings the next picture. A trap stops the time, so that it can be debugged.
  if (epoch !== undefined && (trapped || !timeUniform)) {
    setPlaying(false);
  } else if (contents.warning === undefined) {
    advance();
  }
}

function change(options: RunOptions): void {
  address = { ...address, options: { ...address.options, ...options } };
  host.remember(address);
  host.post({ kind: "change", options: address.options, isPlaying: epoch !== undefined });
  if (epoch === undefined) {
    caption.textContent = "Running…";
  }
}

function set(group: "values" | "inputs", name: string, value?: string[] | string): void {
  const others = Object.entries(address.options[group] ?? {}).filter(([other]) => other !== name);
  change({ [group]: Object.fromEntries(value === undefined ? others : [...others, [name, value]]) });
}

function timeUniforms(): RunInputs["uniforms"] {
  return inputs?.uniforms.filter(({ role }) => role === "time") ?? [];
}

function setTime(seconds: string): void {
  const times = Object.fromEntries(timeUniforms().map(({ name }) => [name, seconds]));
  change({ values: { ...address.options.values, ...times } });
}

function setPlaying(isPlaying: boolean): void {
  if (isPlaying !== (epoch !== undefined)) {
    epoch = isPlaying ? Date.now() - (time.valueAsNumber || 0) * 1000 : undefined;
    play.textContent = isPlaying ? "Pause" : "Play";
    // It stops at the time of the picture on screen, and not at that of the one under way.
    setTime(time.value || "0");
  }
}

function advance(): void {
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(() => {
    if (epoch !== undefined) {
      setTime(((Date.now() - epoch) / 1000).toFixed(TIME_DIGITS));
    }
  });
}

function debug(invocation?: Invocation): void {
  setPlaying(false);
  if (invocation?.pixel) {
    screen.mark(invocation.pixel);
  }
  host.post({ kind: "debug", invocation, isTrap: invocation !== undefined && invocation === trapped });
}
