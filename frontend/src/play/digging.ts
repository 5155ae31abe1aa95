/** The rules of opening cells, for a page that knows some of the numbers. They match the engine's. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  isNumber,
  type Move,
  neighboursShowing,
  type Point,
  type Rows,
  withCell,
} from "../board";

/** The cells that an open or a chord digs, before any spread. An open on a number is a chord. */
export function dugBy(move: Move, rows: Rows): Point[] {
  const cell = cellAt(rows, move);
  if (!isNumber(cell)) return move.kind === "open" && cell === HIDDEN ? [move] : [];
  const satisfied = neighboursShowing(rows, move, FLAG).length === Number(cell);
  return satisfied ? neighboursShowing(rows, move, HIDDEN) : [];
}

/** Opens the cells whose numbers are `known`, and spreads from each blank as far as flags allow. */
export function dig(
  before: Rows,
  cells: readonly Point[],
  known: Rows,
): { rows: Rows; unknown: Point[] } {
  let rows = before;
  const unknown: Point[] = [];
  const reached = [...cells];
  for (const point of reached) {
    if (cellAt(rows, point) !== HIDDEN) continue;
    const number = cellAt(known, point);
    if (isNumber(number)) rows = withCell(rows, point, number);
    else unknown.push(point);
    if (number === "0") reached.push(...neighboursShowing(rows, point, HIDDEN));
  }
  return { rows, unknown };
}
