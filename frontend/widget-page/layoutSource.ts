/** A game that is judged in the page, on a layout in which `*` is a mine. */

import { type Move, neighboursShowing, type Rows } from "../src/board";
import { afterMove, MINE, newGame, type OfflineGame, viewOf } from "../src/offline/game";
import type { Answer, GameSource } from "../src/play/following/source";
import type { Game } from "../src/play/game";

/** Off the board, so that nothing is open at the start. */
const NO_OPENING = { x: -1, y: -1 };

function solve(layout: Rows): Rows {
  const numberAt = (x: number, y: number) => neighboursShowing(layout, { x, y }, MINE).length;
  return layout.map((row, y) =>
    Array.from(row, (cell, x) => (cell === MINE ? MINE : numberAt(x, y))).join(""),
  );
}

/** Its game never ends: a move that would end it changes nothing. */
export class LayoutSource implements GameSource {
  readonly isOffline = true;
  /** Every move that has come, even one that changed nothing. */
  readonly received: Move[] = [];
  private played: OfflineGame;

  constructor(layout: Rows) {
    this.played = newGame("layout", null, { solution: solve(layout), opening: NO_OPENING });
  }

  get game(): Game {
    return viewOf(this.played);
  }

  async move(_gameId: string, move: Move, key: string): Promise<Answer> {
    this.received.push(move);
    const before = this.played;
    const after = afterMove(before, { move, key }, 0);
    if (after.status === "PLAYING") this.played = after;
    return { game: this.game, counted: this.played.moves > before.moves, refusal: null };
  }

  giveUp(): Promise<Answer> {
    throw new Error("This page has no way to give up.");
  }

  watch(): () => void {
    return () => {};
  }
}
