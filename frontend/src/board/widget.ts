/** Joins the board's input to its drawing. It knows nothing of Preact or of the server. */

import { announce } from "./announce";
import { Drawing } from "./draw";
import type { Point } from "./grid";
import { actionFor, hasModifier } from "./keyboard";
import {
  type Controls,
  type Gesture,
  type GestureTarget,
  type Move,
  moveFor,
  pressedBy,
} from "./moves";
import { listenToPointers } from "./pointer";
import type { BoardState } from "./state";
import type { TouchOptions } from "./touch";

// The one key that makes no move, and so gets no answer to read out, is F on a number.
const ALREADY_OPEN = "Nothing changed: that cell is open.";

export interface WidgetOptions extends BoardState, Controls, TouchOptions {
  /** Without it the board is read-only, and can still be explored by keyboard. */
  readonly onMove?: ((move: Move) => void) | undefined;
}

export class Widget implements GestureTarget {
  readonly destroy: () => void;
  private readonly drawing: Drawing;

  constructor(
    grid: HTMLElement,
    private options: WidgetOptions,
  ) {
    this.drawing = new Drawing(grid);
    this.destroy = listenToPointers(this.drawing, this, () => this.options);
    grid.addEventListener("keydown", (event) => this.readKey(event));
    grid.addEventListener("focusin", (event) => {
      const point = this.drawing.pointOf(event.target);
      if (point) this.drawing.moveCursor(point);
    });
  }

  update(options: WidgetOptions): void {
    this.options = options;
    this.drawing.draw(options);
  }

  hold(gesture: Gesture, point: Point | null): void {
    const move = point && this.moveFor(gesture, point);
    this.drawing.press(move ? pressedBy(move, this.options) : []);
  }

  make(gesture: Gesture, point: Point): boolean {
    const move = this.moveFor(gesture, point);
    if (!move) return false;
    this.drawing.source = point;
    this.options.onMove?.(move);
    return true;
  }

  private moveFor(gesture: Gesture, point: Point): Move | null {
    return this.options.onMove ? moveFor(gesture, point, this.options) : null;
  }

  private readKey(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const { cursor, view } = this.drawing;
    const action = actionFor(event, cursor, this.options.rows, view);
    if (!action) return;
    event.preventDefault();
    if ("moveTo" in action) this.drawing.elementAt(action.moveTo)?.focus();
    else if (event.repeat) return;
    else if ("say" in action) announce(action.say);
    else if (this.options.onMove && !this.make(action.gesture, cursor)) announce(ALREADY_OPEN);
  }
}
