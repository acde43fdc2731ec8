// The controls for a shader's uniforms, textures and buffers.

import type { RunInputs, RunOptions, Uniform } from "../protocol";
import { element } from "../webview/browser";
import { button, field, fill } from "./widgets";

/** A slider reaches so many times as far as the number that was typed, and at least to 1. */
const SLIDER_REACH = 2;
const SLIDER_STEPS = 1000;

export interface Actions {
  /** Without a value, the name gets its default again. */
  set(group: "values" | "inputs", name: string, value?: string[] | string): void;
  chooseTexture(name: string): void;
}

interface Row {
  name: string;
  cells: HTMLElement[];
  update(inputs: RunInputs, options: RunOptions): void;
}

export class Controls {
  readonly element = element("section", "controls");
  private rows: [Row, complaint: HTMLElement][] = [];
  /** What the rows are for, as JSON. Making the same again would lose the focus. */
  private shape = "";

  constructor(private readonly actions: Actions) {}

  show(inputs: RunInputs, options: RunOptions): void {
    // The toolbar has the time and the size.
    const uniforms = inputs.uniforms.filter(({ role }) => role === null);
    const shape = JSON.stringify([uniforms.map(({ name, type }) => [name, type]), inputs.textures, inputs.buffers]);
    if (shape !== this.shape) {
      const rows = [
        ...uniforms.map((uniform) => this.uniformRow(uniform)),
        ...inputs.textures.map((name) => this.textureRow(name)),
        ...inputs.buffers.map((name) => this.bufferRow(name)),
      ];
      [this.shape, this.rows] = [shape, rows.map((row) => [row, element("span", "complaint")])];
      this.element.replaceChildren(
        ...this.rows.flatMap(([{ name, cells }, complaint]) => [
          element("span", "code", name),
          element("div", "cells", ...cells, complaint),
        ]),
      );
    }
    const ignored = new Map(Object.entries(inputs.ignored));
    for (const [row, complaint] of this.rows) {
      row.update(inputs, options);
      complaint.textContent = ignored.get(row.name) ?? "";
    }
  }

  private uniformRow({ name, type, kind, value }: Uniform): Row {
    const fields = value.map((_, index) => {
      const input = field(kind === "bool" ? "checkbox" : "number", value.length > 1 ? `${name} ${index}` : name);
      return Object.assign(input, kind === "bool" ? {} : { step: kind === "float" ? "any" : "1", required: true });
    });
    const send = () => {
      if (fields.every((input) => input.validity.valid)) {
        const texts = fields.map((input) => (kind === "bool" ? String(input.checked) : input.value));
        this.actions.set("values", name, texts);
      }
    };
    fields.forEach((input) => {
      input.addEventListener("input", send);
    });
    const [first] = fields;
    const slider = first && kind === "float" && fields.length === 1 ? sliderFor(first, `${name} slider`) : undefined;
    return {
      name,
      cells: [...fields, ...(slider ? [slider.element] : []), element("span", "dim code", type)],
      update({ uniforms }, { values = {} }) {
        // The answer can be older than what the user has entered.
        const entered = new Map(Object.entries(values)).get(name);
        const fits = Array.isArray(entered) && entered.length === fields.length;
        const current = fits ? entered : uniforms.find((uniform) => uniform.name === name)?.value;
        fields.forEach((input, index) => {
          fill(input, current?.[index] ?? "");
        });
        slider?.follow();
      },
    };
  }

  private textureRow(name: string): Row {
    const choose = button("", `Choose a PNG file for ${name}`, () => {
      this.actions.chooseTexture(name);
    });
    const clear = button("Clear", "Show the chequerboard again", () => {
      this.actions.set("inputs", name);
    });
    return {
      name,
      cells: [choose, clear],
      update(_, { inputs = {} }) {
        const file = new Map(Object.entries(inputs)).get(name)?.replace(/.*[\\/]/, "");
        [choose.textContent, clear.hidden] = [file ?? "Choose PNG…", file === undefined];
      },
    };
  }

  private bufferRow(name: string): Row {
    const input = Object.assign(field("text", name), { placeholder: "Zeros, or numbers such as 3, 1, 4" });
    input.addEventListener("change", () => {
      this.actions.set("values", name, input.value.trim() || undefined);
    });
    return {
      name,
      cells: [input],
      update(_, { values = {} }) {
        fill(input, String(new Map(Object.entries(values)).get(name) ?? ""));
      },
    };
  }
}

/** `follow` moves it to the field's number, and widens its range if it has to. */
function sliderFor(number: HTMLInputElement, label: string): { element: HTMLInputElement; follow(): void } {
  const slider = Object.assign(field("range", label), { min: "0", max: "1", step: String(1 / SLIDER_STEPS) });
  slider.addEventListener("input", () => {
    number.value = slider.value;
    number.dispatchEvent(new Event("input"));
  });
  const follow = () => {
    const value = number.valueAsNumber;
    if (value < Number(slider.min) || value > Number(slider.max)) {
      const reach = Math.max(1, Math.abs(value) * SLIDER_REACH);
      Object.assign(slider, { min: value < 0 ? -reach : 0, max: reach, step: reach / SLIDER_STEPS });
    }
    slider.value = number.value;
  };
  return { element: slider, follow };
}
