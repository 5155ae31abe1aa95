/** The board as the player should see it while some of their moves are unanswered. */

import { cellAt, FLAG, HIDDEN, keyOf, type Move, type Rows, withCell } from "../board";
import { dig, dugBy } from "./digging";
import type { Game } from "./game";

export interface Prediction {
  rows: Rows;
  /** Cells that are being opened. Only the server knows what they hold. */
  pending: ReadonlySet<string>;
  minesLeft: number;
}

/** A number of `ahead` shows only once a move has opened its cell. */
export function predict(
  game: Pick<Game, "rows" | "minesLeft"> & { ahead?: Rows | null },
  moves: readonly Move[],
): Prediction {
  let rows: Rows = game.rows;
  let { minesLeft } = game;
  const pending = new Set<string>();
  for (const move of moves) {
    if (move.kind !== "flag") {
      const dug = dig(rows, dugBy(move, rows), game.ahead ?? []);
      rows = dug.rows;
      for (const point of dug.unknown) pending.add(keyOf(point));
    } else if (cellAt(rows, move) === (move.on ? HIDDEN : FLAG) && !pending.has(keyOf(move))) {
      rows = withCell(rows, move, move.on ? FLAG : HIDDEN);
      minesLeft += move.on ? -1 : 1;
    }
  }
  return { rows, pending, minesLeft };
}
