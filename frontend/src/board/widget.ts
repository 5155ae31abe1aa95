/** Joins the board's input to its drawing. It knows nothing of Preact or of the server. */

import { Drawing } from "./draw";
import { markCutEdges } from "./edges";
import { cellAt, FLAG, type Point } from "./grid";
import type { BoardHandle } from "./handle";
import { watchHover } from "./hover";
import { actionFor, hasModifier, isSpokenFor } from "./keyboard";
import {
  type Controls,
  type Gesture,
  type GestureTarget,
  type Move,
  moveFor,
  pressedBy,
} from "./moves";
import { listenToPointers, type Pointers } from "./pointer";
import { reveal, roomUnder } from "./reveal";
import type { BoardState } from "./state";
import type { TouchOptions } from "./touch";

// The one key that makes no move, and so gets no answer to read out, is F on a number.
const ALREADY_OPEN = "Nothing changed: that cell is open.";

export interface WidgetOptions extends BoardState, Controls, TouchOptions {
  /** Without it the board is read-only, and can still be explored by keyboard. */
  readonly onMove?: ((move: Move) => void) | undefined;
  /** Keys that make a move make it on the cell under the mouse, wherever the focus is. */
  readonly keysFollowMouse?: boolean | undefined;
  /** What a press is aimed at. When this changes, a press that is still held makes no move. */
  readonly subject?: unknown;
}

export class Widget implements BoardHandle, GestureTarget {
  onFlagPress: BoardHandle["onFlagPress"] = null;
  private readonly listening = new AbortController();
  private readonly drawing: Drawing;
  private readonly pointers: Pointers;
  private readonly underMouse = watchHover(this.listening.signal);

  constructor(
    grid: HTMLElement,
    private options: WidgetOptions,
    private readonly say: (words: string) => void,
  ) {
    const { signal } = this.listening;
    this.drawing = new Drawing(grid);
    this.pointers = listenToPointers(this.drawing, this, () => this.options, signal);
    markCutEdges(grid, signal);
    window.addEventListener("keydown", (event) => this.aimKey(event), { signal, capture: true });
    grid.addEventListener("keydown", (event) => this.readKey(event), { signal });
    grid.addEventListener("focusin", (event) => this.followFocus(event), { signal });
  }

  destroy(): void {
    this.listening.abort();
    this.drawing.stopPainting();
  }

  update(options: WidgetOptions): void {
    const { subject, upright } = this.options;
    this.options = options;
    if (options.subject !== subject || options.upright !== upright) this.pointers.cancel();
    this.drawing.draw(options);
  }

  focus(): void {
    this.drawing.focusCursor();
  }

  reveal(points: readonly Point[], floor: number): boolean {
    return reveal(this.drawing.grid, this.drawing.elementsAt(points), floor);
  }

  revealStep(points: readonly Point[], floor: number): void {
    const hasMoved = this.reveal(points, floor);
    if (hasMoved) this.pointers.rest();
  }

  roomUnder(): number {
    return roomUnder(this.drawing.grid);
  }

  boxesOf(points: readonly Point[]): DOMRect[] {
    return this.drawing.elementsAt(points).map((cell) => cell.getBoundingClientRect());
  }

  hold(gesture: Gesture, point: Point | null): void {
    const move = point && this.moveFor(gesture, point);
    this.drawing.press(move ? pressedBy(move, this.options) : []);
  }

  make(gesture: Gesture, point: Point): boolean {
    if (this.asksAboutFlag(gesture, point) && this.onFlagPress?.(point)) return true;
    const move = this.moveFor(gesture, point);
    if (!move) return false;
    this.drawing.source = point;
    this.options.onMove?.(move);
    return true;
  }

  private asksAboutFlag(gesture: Gesture, point: Point): boolean {
    const { rows, onMove, flagMode } = this.options;
    const move = moveFor(gesture, point, { rows, flagMode: onMove && flagMode });
    return move?.kind === "open" && cellAt(rows, point) === FLAG;
  }

  private moveFor(gesture: Gesture, point: Point): Move | null {
    return this.options.onMove ? moveFor(gesture, point, this.options) : null;
  }

  private followFocus({ target }: FocusEvent): void {
    const point = this.drawing.pointOf(target);
    if (point) this.drawing.moveCursor(point);
  }

  private aimKey(event: KeyboardEvent): void {
    if (!this.options.keysFollowMouse || hasModifier(event) || isSpokenFor(event)) return;
    const point = this.drawing.pointOf(this.underMouse());
    const action = point && actionFor(event, point, this.options.rows, this.drawing.view);
    if (!action || !("gesture" in action) || !this.options.onMove) return;
    event.stopPropagation();
    this.drawing.moveCursor(point);
    this.drawing.focusCursor();
    this.readKey(event);
  }

  private readKey(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const { cursor, view } = this.drawing;
    const action = actionFor(event, cursor, this.options.rows, view);
    if (!action) return;
    event.preventDefault();
    if ("moveTo" in action) this.drawing.elementAt(action.moveTo)?.focus();
    else if (event.repeat) return;
    else if ("say" in action) this.say(action.say);
    else if (!this.make(action.gesture, cursor) && this.options.onMove) this.say(ALREADY_OPEN);
  }
}
