/** One cell's element, which is touched only where its look has changed. */

import type { Point } from "./grid";
import type { Face, Look } from "./state";

const BARE: Face = {
  text: "",
  face: "",
  unopened: "",
  tone: "",
  label: "",
  pending: false,
  quiet: false,
  note: false,
  finished: false,
};
const PARTS = Object.keys(BARE) as (keyof Face)[];

export class Cell {
  readonly element = document.createElement("div");
  private look: Look = { cell: "", name: "", face: BARE };
  private painted = BARE;

  constructor(readonly point: Point) {
    this.element.className = "cell";
    this.element.tabIndex = -1;
    this.element.setAttribute("role", "gridcell");
    this.element.setAttribute("data-x", String(point.x));
    this.element.setAttribute("data-y", String(point.y));
  }

  /** Tells scripts and screen readers at once. No style depends on these, so they cost little. */
  tell(look: Look): void {
    if (look.cell !== this.look.cell) this.element.setAttribute("data-cell", look.cell);
    if (look.name !== this.look.name) this.element.setAttribute("aria-label", look.name);
    this.look = look;
  }

  get needsPaint(): boolean {
    return PARTS.some((part) => this.look.face[part] !== this.painted[part]);
  }

  paint(): void {
    const { face } = this.look;
    for (const part of PARTS) {
      const value = face[part];
      if (value === this.painted[part]) continue;
      if (part === "text") this.write(face.text);
      else if (value) this.element.setAttribute(`data-${part}`, value === true ? "" : value);
      else this.element.removeAttribute(`data-${part}`);
    }
    this.painted = face;
  }

  /** A chance's sign is set apart, so that a small cell can give its room to the digits. */
  private write(text: string): void {
    const isChance = text.endsWith("%");
    this.element.textContent = isChance ? text.slice(0, -1) : text;
    if (isChance) this.element.appendChild(document.createElement("small")).append("%");
  }
}
