// Draws the layout view in the browser.

import type { Location } from "vscode-languageclient";

import type { ByteMap, Label, Layout, Region, Strip, Table } from "../protocol";
import { connect, element } from "../webview/browser";
import type { Contents, FromPage, ToPage } from "./messages";
import "./page.css";

const RULER = ["0", "4", "8", "12"];
const BYTE_CLASSES: Partial<Record<string, string>> = { "#": "data", ".": "padding" };

const host = connect<ToPage, FromPage>();

const targetList = element("select", "");
const caption = element("span", "caption dim");
const jsonLink = button("link", "JSON", { kind: "openJson" });
const content = element("main", "");
const banner = button("warning", "", { kind: "goToProblem" });

/** The elements that stand for a place in the source. */
let linked: [HTMLElement, Location][] = [];
/** What is on screen, as JSON. Drawing the same again would lose the focus and the selection. */
const drawn = { targets: "", layout: "" };
let cursor = "";

targetList.ariaLabel = "Target";
targetList.addEventListener("change", () => {
  host.post({ kind: "chooseTarget", layoutOf: targetList.value || undefined });
});
jsonLink.title = "Open the reflection JSON";
banner.hidden = true;
document.body.append(element("header", "toolbar", targetList, caption, jsonLink), content, banner);
host.listen((message) => {
  if (message.kind === "show") {
    show(message);
  } else {
    mark(message.uris, message.line);
  }
});

function show({ address, targets, layout, assumptions, warning }: Contents): void {
  host.remember(address);

  const followed = address.layoutOf === undefined && targets.find(({ name }) => name === layout?.target);
  const choices = [{ name: "", label: followed ? `Default (${followed.label})` : "Default" }, ...targets];
  if (isNew("targets", choices)) {
    targetList.replaceChildren(...choices.map(({ name, label }) => new Option(label, name)));
  }
  targetList.value = address.layoutOf ?? "";

  caption.textContent = caption.title = assumptions.length > 0 ? `Assuming ${assumptions.join(", ")}` : "";
  banner.textContent = warning ?? "";
  banner.hidden = warning === undefined;
  if (isNew("layout", layout ?? null)) {
    linked = [];
    content.replaceChildren(...(layout ? sections(layout) : []));
  }
}

function isNew(part: keyof typeof drawn, value: unknown): boolean {
  const before = drawn[part];
  drawn[part] = JSON.stringify(value);
  return drawn[part] !== before;
}

/** Only a move to another line scrolls, so that typing leaves the page where the user put it. */
function mark(uris: string[], line: number): void {
  const marked = linked.flatMap(([node, { uri, range }]) =>
    node.classList.toggle("marked", uris.includes(uri) && range.start.line === line) ? [node] : [],
  );
  const isOnScreen = (node: HTMLElement) => {
    const { top, bottom } = node.getBoundingClientRect();
    return top >= 0 && bottom <= window.innerHeight;
  };
  const place = `${line} ${uris.join()}`;
  if (uris.length > 0 && place !== cursor) {
    cursor = place;
    if (!marked.some(isOnScreen)) {
      marked[0]?.scrollIntoView({ block: "center" });
    }
  }
}

function sections({ tables, maps, interfaces, notes }: Layout): HTMLElement[] {
  const paragraphs = notes.map((note) => element("p", "dim", note));
  return [...tables.map(bindingTable), ...maps.map(byteMap), ...interfaces.map(bindingTable), ...paragraphs];
}

function bindingTable({ title, slotHeading, bindings }: Table): HTMLElement {
  const rows = bindings.map(({ slot, label }) => labelledRow([element("td", "slot code", slot)], label));
  const head = [element("th", "slot", slotHeading), element("th", "", "Name"), element("th", "", "Type")];
  return element("section", "bindings", element("h2", "", title), table(head, rows));
}

function byteMap({ title, summary, location, regions }: ByteMap): HTMLElement {
  const heading = element("h2", "");
  heading.append(nameOf(heading, title, location), " ", element("span", "summary dim", summary));
  const ruler = element("div", "ruler", ...RULER.map((offset) => element("span", "", offset)));
  const head = [
    element("th", "number", "Offset"),
    element("th", "number", "Size"),
    element("th", "bytes", ruler),
    element("th", "", "Name"),
    element("th", "", "Type"),
  ];
  return element("section", "map", heading, table(head, regions.map(regionRow)));
}

function regionRow({ offset, size, label, strips }: Region): HTMLElement {
  const cells = [
    element("td", "number code", String(offset)),
    element("td", "number code", String(size ?? "…")),
    element("td", "bytes", ...strips.map(strip)),
  ];
  if (label) {
    return labelledRow(cells, label);
  }
  return element("tr", "gap", ...cells, element("td", "", "padding"), element("td", ""));
}

/** A box for each run of like bytes, on a grid with a column for each byte. */
function strip({ bytes, repeat }: Strip): HTMLElement {
  const boxes = [...bytes.matchAll(/#+|\.+/g)].map(({ 0: run, index }) => {
    const box = element("span", BYTE_CLASSES[run.charAt(0)] ?? "");
    box.style.gridColumn = `${index + 1} / span ${run.length}`;
    return box;
  });
  const times = repeat.replace("x", "×").replace("...", "…");
  return element("div", "strip", element("div", "row", ...boxes), element("span", "repeat dim", times));
}

function labelledRow(cells: HTMLElement[], { name, type, remark, location }: Label): HTMLElement {
  const row = element("tr", "", ...cells);
  const details = [element("span", "type code", type), " ", element("span", "remark dim", remark)];
  row.append(element("td", "name code", nameOf(row, name, location)), element("td", "", ...details));
  return row;
}

/** A link, if the name has a place. `holder` is what is marked while the cursor is there. */
function nameOf(holder: HTMLElement, name: string, location: Location | null): Node | string {
  if (!location) {
    return name;
  }
  linked.push([holder, location]);
  return button("link", name, { kind: "goToSource", location });
}

function table(head: HTMLElement[], rows: HTMLElement[]): HTMLElement {
  const body = element("tbody", "");
  rows.forEach((row) => body.appendChild(row));
  return element("table", "", element("thead", "", element("tr", "", ...head)), body);
}

function button(className: string, text: string, message: FromPage): HTMLButtonElement {
  const created = element("button", className, text);
  created.addEventListener("click", () => {
    host.post(message);
  });
  return created;
}
