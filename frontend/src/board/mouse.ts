/** Reads gestures from a mouse. */

import type { Point } from "./grid";
import type { Gesture, GestureTarget } from "./moves";

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const NO_BUTTON_CHANGED = -1;

export class MouseReader {
  private buttons = 0;
  /** What the next release will do. */
  private armed: Gesture | null = null;

  constructor(private readonly target: GestureTarget) {}

  get isHeld(): boolean {
    return this.buttons !== 0;
  }

  /**
   * Takes every pointer event alike and compares the buttons: only the first press is a
   * pointerdown and only the last release a pointerup. The rest arrive as pointermove.
   */
  read(event: PointerEvent, point: Point | null): void {
    if (event.type === "pointerdown") this.cancel();
    const pressed = event.buttons & ~this.buttons;
    const released = this.buttons & ~event.buttons;
    this.buttons = event.buttons;

    if (released) {
      const gesture = this.armed;
      this.armed = null;
      // A release that happened out of sight, over another window, makes no move.
      const wasSeen = event.button !== NO_BUTTON_CHANGED;
      if (gesture && point && wasSeen) this.target.make(gesture, point);
    } else if (pressed) {
      this.press(event.ctrlKey, point);
    }
    this.target.hold(this.armed ?? "click", this.armed && point);
  }

  cancel(): void {
    this.buttons = 0;
    this.armed = null;
    this.target.hold("click", null);
  }

  private press(ctrlKey: boolean, point: Point | null): void {
    if (this.buttons & MIDDLE || this.buttons === (LEFT | RIGHT)) {
      this.armed = "chord";
    } else if (this.buttons === RIGHT || (this.buttons === LEFT && ctrlKey)) {
      if (point) this.target.make("flag", point);
    } else if (this.buttons === LEFT) {
      this.armed = "click";
    }
  }
}
