/** The board in words. Places and directions follow the screen. */

import { add, cellAt, type Point, type Rows, STEPS } from "./grid";
import { turn } from "./view";

const CELL_WORDS: Record<string, string> = {
  ".": "hidden",
  F: "flagged",
  "0": "blank",
  "-": "open",
  X: "exploded mine",
  "*": "mine",
  W: "wrong flag",
};

const DIRECTIONS = [
  "Up left",
  "Up",
  "Up right",
  "Left",
  "Right",
  "Down left",
  "Down",
  "Down right",
];

/** `unopened` is what an ended game reveals under a hidden cell. */
export function cellWords(cell: string, unopened = ""): string {
  return unopened ? `unopened ${cellWords(unopened)}` : (CELL_WORDS[cell] ?? cell);
}

export function placeWords(point: Point, upright: boolean): string {
  const { x, y } = turn(point, upright);
  return `row ${y + 1}, column ${x + 1}`;
}

export function neighbourWords(rows: Rows, point: Point, upright: boolean): string {
  return STEPS.flatMap((step, index) => {
    const cell = cellAt(rows, add(point, turn(step, upright)));
    return cell ? [`${DIRECTIONS[index]}: ${cellWords(cell)}.`] : [];
  }).join(" ");
}
