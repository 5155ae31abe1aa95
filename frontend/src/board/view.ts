/** The upright view swaps rows and columns on the screen. The game's coordinates never change. */

import { type Point, type Rows, widthOf } from "./grid";

export interface View {
  readonly columns: number;
  readonly rows: number;
  readonly upright: boolean;
}

export function viewOf(rows: Rows, upright: boolean): View {
  const [width, height] = [widthOf(rows), rows.length];
  return { columns: upright ? height : width, rows: upright ? width : height, upright };
}

/** From the game to the screen, or back: the swap is its own inverse. */
export function turn(point: Point, upright: boolean): Point {
  return upright ? { x: point.y, y: point.x } : point;
}
