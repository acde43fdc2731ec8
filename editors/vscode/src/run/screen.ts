// The picture on a run's page, and the pixel under the pointer.

import type { Picture } from "../protocol";
import { element } from "../webview/browser";

/** A smaller picture is enlarged so much that its pixels should stay squares. */
const MIN_SMOOTH_SIDE = 256;

const HINT = "Click a pixel to debug it";

export class Screen {
  private readonly canvas = element("canvas", "");
  private readonly marker = element("div", "marker");
  private readonly readout = element("div", "readout code dim", HINT);
  private readonly frame = element("div", "frame", this.canvas, this.marker);
  readonly element = element("section", "screen", this.frame, this.readout);

  private latest: Picture | undefined;
  private pointed: number[] | undefined;

  constructor(private readonly actions: { inspect(pixel: number[]): void; debug(pixel: number[]): void }) {
    this.element.hidden = this.marker.hidden = true;
    this.canvas.addEventListener("pointermove", (event) => {
      const pixel = this.pixelAt(event);
      if (String(pixel) !== String(this.pointed)) {
        actions.inspect((this.pointed = pixel));
      }
    });
    this.canvas.addEventListener("pointerleave", () => {
      [this.pointed, this.readout.textContent] = [undefined, HINT];
    });
    this.canvas.addEventListener("click", (event) => {
      // A click's coordinates are rounded, and can lie in a neighbour of the pixel whose value is shown.
      actions.debug(this.pointed ?? this.pixelAt(event));
    });
  }

  async draw(picture: Picture): Promise<void> {
    this.latest = picture;
    const bytes = Uint8Array.from(atob(picture.png), (letter) => letter.charCodeAt(0));
    // Unlike an image element, this needs no exception in the page's policy.
    const bitmap = await createImageBitmap(new Blob([bytes]));
    if (picture === this.latest) {
      const { canvas } = this;
      [canvas.width, canvas.height] = picture.size;
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0, bitmap.width * picture.stride, bitmap.height * picture.stride);
      canvas.classList.toggle("blocky", Math.max(...picture.size) < MIN_SMOOTH_SIDE);
      this.frame.style.setProperty("--aspect", String(canvas.width / canvas.height));
      this.element.hidden = false;
      if (this.pointed) {
        this.actions.inspect(this.pointed);
      }
    }
    bitmap.close();
  }

  hide(): void {
    [this.latest, this.element.hidden] = [undefined, true];
  }

  showValue(pixel: number[], value: string[] | null): void {
    if (String(pixel) === String(this.pointed)) {
      const sign = this.latest?.stride === 1 ? "=" : "≈";
      this.readout.textContent = `(${pixel.join(", ")})${value ? ` ${sign} (${value.join(", ")})` : ""}`;
    }
  }

  /** Rings the pixel that is being debugged. */
  mark([x = 0, y = 0]: number[]): void {
    this.marker.style.left = `${((x + 0.5) / this.canvas.width) * 100}%`;
    this.marker.style.top = `${((y + 0.5) / this.canvas.height) * 100}%`;
    this.marker.hidden = false;
  }

  private pixelAt({ clientX, clientY }: MouseEvent): number[] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const along = (fraction: number, count: number) => Math.max(0, Math.min(Math.floor(fraction * count), count - 1));
    return [along((clientX - left) / width, this.canvas.width), along((clientY - top) / height, this.canvas.height)];
  }
}
