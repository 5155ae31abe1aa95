/** A game that is judged in the page, on a layout in which `*` is a mine. */

import {
  FLAG,
  HIDDEN,
  type Move,
  neighboursShowing,
  pointsWhere,
  type Rows,
  widthOf,
  withCell,
} from "../src/board";
import { dig, dugBy } from "../src/play/digging";
import type { Answer, GameSource } from "../src/play/following/source";
import type { Game } from "../src/play/game";

const MINE = "*";

const countOf = (rows: Rows, wanted: string) => pointsWhere(rows, (cell) => cell === wanted).length;

function solve(layout: Rows): Rows {
  const numberAt = (x: number, y: number) => neighboursShowing(layout, { x, y }, MINE).length;
  return layout.map((row, y) =>
    Array.from(row, (cell, x) => (cell === MINE ? MINE : numberAt(x, y))).join(""),
  );
}

/** Its game never ends, and a mine that is dug stays hidden. */
export class LayoutSource implements GameSource {
  game: Game;
  /** Every move that has come, even one that changed nothing. */
  readonly received: Move[] = [];
  private readonly solution: Rows;

  constructor(layout: Rows) {
    const mines = countOf(layout, MINE);
    this.solution = solve(layout);
    this.game = {
      id: "layout",
      mode: "PRACTICE",
      dealtMode: "PRACTICE",
      hinted: false,
      noGuess: false,
      grade: null,
      size: null,
      day: null,
      width: widthOf(layout),
      height: layout.length,
      mines,
      status: "PLAYING",
      rows: layout.map((row) => HIDDEN.repeat(row.length)),
      ahead: null,
      solution: null,
      minesLeft: mines,
      moves: 0,
      version: 0,
      elapsedMs: 0,
    };
  }

  async move(_gameId: string, move: Move): Promise<Answer> {
    this.received.push(move);
    const { rows: before, mines, moves, version } = this.game;
    const rows =
      move.kind === "flag"
        ? withCell(before, move, move.on ? FLAG : HIDDEN)
        : dig(before, dugBy(move, before), this.solution).rows;
    const counted = String(rows) !== String(before);
    if (counted) {
      const minesLeft = mines - countOf(rows, FLAG);
      const changes = { rows: [...rows], minesLeft, moves: moves + 1, version: version + 1 };
      this.game = { ...this.game, ...changes };
    }
    return { game: this.game, counted, refusal: null };
  }

  giveUp(): Promise<Answer> {
    throw new Error("This page has no way to give up.");
  }

  watch(): () => void {
    return () => {};
  }
}
