/** What the keys do on the board. The cursor moves as the screen shows it. */

import { cellAt, HIDDEN, isNumber, neighboursShowing, type Point, type Rows } from "./grid";
import type { Gesture } from "./moves";
import { neighbourWords } from "./speech";
import { turn, type View } from "./view";

export type KeyAction = { moveTo: Point } | { gesture: Gesture } | { say: string };

type Key = Pick<KeyboardEvent, "key" | "shiftKey"> & { code?: string };

const OTHER_SCRIPT = /^[^\p{ASCII}\p{Script=Latin}]/u;
const TAKES_TYPING =
  "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";

/**
 * The key's name, in lower case. A Latin layout such as Dvorak goes by its letters. Any other
 * has no F to find, so it goes by the key's place.
 */
export function nameOf({ key, code = "", shiftKey }: Key): string {
  if (!OTHER_SCRIPT.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return (/^Key([A-Z])$/.exec(code)?.[1] ?? key).toLowerCase();
}

/** Whether the key belongs to a text box or a dialog, where no shortcut may take it. */
export const isSpokenFor = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest(`dialog, ${TAKES_TYPING}`) !== null;

export const hasModifier = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.altKey || event.metaKey;

export function actionFor(event: Key, cursor: Point, rows: Rows, view: View): KeyAction | null {
  const { x, y } = turn(cursor, view.upright);
  const moveTo = (column: number, row: number) => {
    const onBoard = { x: clamp(column, view.columns - 1), y: clamp(row, view.rows - 1) };
    return { moveTo: turn(onBoard, view.upright) };
  };

  switch (nameOf(event)) {
    case "arrowleft":
      return moveTo(x - 1, y);
    case "arrowright":
      return moveTo(x + 1, y);
    case "arrowup":
      return moveTo(x, y - 1);
    case "arrowdown":
      return moveTo(x, y + 1);
    case "home":
      return moveTo(0, y);
    case "end":
      return moveTo(view.columns, y);
    case "pageup":
      return moveTo(x, 0);
    case "pagedown":
      return moveTo(x, view.rows);
    case "enter":
    case " ":
      return { gesture: "enter" };
    case "f":
      return { gesture: "flag" };
    case "a":
      return { say: neighbourWords(rows, cursor, view.upright) };
    case "j": {
      const next = nextUndecided(rows, cursor, view, event.shiftKey ? -1 : 1);
      return next ? { moveTo: next } : { say: "No other number has a hidden neighbour." };
    }
    default:
      return null;
  }
}

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

/** The next number, in reading order and wrapping round, that touches a hidden, unflagged cell. */
function nextUndecided(rows: Rows, cursor: Point, view: View, direction: 1 | -1): Point | null {
  const { x, y } = turn(cursor, view.upright);
  const total = view.columns * view.rows;
  for (let distance = 1; distance < total; distance++) {
    const index = (y * view.columns + x + direction * distance + total) % total;
    const onScreen = { x: index % view.columns, y: Math.floor(index / view.columns) };
    const point = turn(onScreen, view.upright);
    if (isNumber(cellAt(rows, point)) && neighboursShowing(rows, point, HIDDEN).length > 0) {
      return point;
    }
  }
  return null;
}
