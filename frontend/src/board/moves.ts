/** What a gesture means on the board as it stands. */

import { cellAt, FLAG, HIDDEN, isNumber, keyOf, neighbours, type Point } from "./grid";
import type { BoardState } from "./state";

export type Move =
  | (Point & { readonly kind: "open" | "chord" })
  | (Point & { readonly kind: "flag"; readonly on: boolean });

/** A click is the left mouse button, a tap a finger, and enter the keyboard's open key. */
export type Gesture = "click" | "tap" | "enter" | "flag" | "chord";

export interface Controls {
  /** Clicks and taps on unopened cells place or remove flags. */
  readonly flagMode?: boolean | undefined;
  /** Whether a plain click on a number chords. It does unless this is false. */
  readonly clickChords?: boolean | undefined;
}

/** Where gestures go. The readers of the mouse, the fingers and the keys know nothing else. */
export interface GestureTarget {
  /** Shows a gesture that is under way; a null point shows none. */
  hold(gesture: Gesture, point: Point | null): void;
  /** Says whether the gesture made a move. */
  make(gesture: Gesture, point: Point): boolean;
}

/**
 * A move that seems to change nothing is still made: the picture may be behind the server's,
 * and only the server knows. A pending cell is about to be a number, so it counts as one.
 */
export function moveFor(gesture: Gesture, at: Point, state: BoardState & Controls): Move | null {
  const { x, y } = at;
  const cell = cellAt(state.rows, at);
  const flag: Move = { kind: "flag", x, y, on: cell !== FLAG };
  if (gesture === "flag") return isNumber(cell) ? null : flag;
  if (gesture === "chord") return { kind: "chord", x, y };
  if (isNumber(cell) || state.pending?.has(keyOf(at))) {
    return gesture === "click" && state.clickChords === false ? null : { kind: "chord", x, y };
  }
  return state.flagMode && gesture !== "enter" ? flag : { kind: "open", x, y };
}

/** The cells to show as pressed while the move's button is held. */
export function pressedBy(move: Move, { rows }: BoardState): Point[] {
  if (move.kind === "flag") return [move];
  const cells = move.kind === "chord" ? [move, ...neighbours(rows, move)] : [move];
  return cells.filter((point) => cellAt(rows, point) === HIDDEN);
}
