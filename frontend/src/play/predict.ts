/** The board as the player should see it while some of their moves are unanswered. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  isNumber,
  keyOf,
  neighboursShowing,
  type Point,
  type Rows,
  withCell,
} from "../board/grid";
import type { Move } from "../board/moves";
import type { Game } from "./game";

export interface Prediction {
  rows: Rows;
  /** Cells that are being opened. Only the server knows what they hold. */
  pending: ReadonlySet<string>;
  minesLeft: number;
}

export function predict(
  game: Pick<Game, "rows" | "minesLeft">,
  moves: readonly Move[],
): Prediction {
  let rows: Rows = game.rows;
  let { minesLeft } = game;
  const pending = new Set<string>();
  for (const move of moves) {
    const cell = cellAt(rows, move);
    if (move.kind !== "flag") {
      for (const point of openedBy(move, rows)) pending.add(keyOf(point));
    } else if (cell === (move.on ? HIDDEN : FLAG) && !pending.has(keyOf(move))) {
      rows = withCell(rows, move, move.on ? FLAG : HIDDEN);
      minesLeft += move.on ? -1 : 1;
    }
  }
  return { rows, pending, minesLeft };
}

function openedBy(move: Move, rows: Rows): Point[] {
  const cell = cellAt(rows, move);
  if (!isNumber(cell)) return move.kind === "open" && cell === HIDDEN ? [move] : [];
  const satisfied = neighboursShowing(rows, move, FLAG).length === Number(cell);
  return satisfied ? neighboursShowing(rows, move, HIDDEN) : [];
}
