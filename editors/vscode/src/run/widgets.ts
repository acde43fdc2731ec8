// The buttons and fields of a run's page.

import { element } from "../webview/browser";

export function button(label: string, title: string, onClick: () => void): HTMLButtonElement {
  const created = element("button", "link", label);
  created.title = title;
  created.addEventListener("click", onClick);
  return created;
}

export function field(type: string, label: string): HTMLInputElement {
  const created = element("input", "");
  [created.type, created.ariaLabel] = [type, label];
  return created;
}

/** Leaves alone the field that the user is typing in. */
export function fill(input: HTMLInputElement, text: string): void {
  if (input.type === "checkbox") {
    input.checked = text === "true";
  } else if (input !== document.activeElement || !document.hasFocus()) {
    input.value = text;
  }
}

/** A row of positive integers, such as a width and a height. */
export class Extent {
  readonly element: HTMLElement;
  private readonly sides: HTMLInputElement[];

  constructor(caption: string, labels: string[], onChange: (sides: number[]) => void) {
    this.sides = labels.map((label) => Object.assign(field("number", label), { min: "1", required: true }));
    const row = this.sides.flatMap((side, index) => (index > 0 ? ["×", side] : [side]));
    this.element = element("span", "extent", element("span", "dim", caption), ...row);
    this.element.hidden = true;
    this.element.addEventListener("change", () => {
      if (this.sides.every((side) => side.validity.valid)) {
        onChange(this.sides.map((side) => side.valueAsNumber));
      }
    });
  }

  show(sides: number[] | null): void {
    this.element.hidden = !sides;
    this.sides.forEach((side, index) => {
      fill(side, String(sides?.[index] ?? 1));
    });
  }
}
