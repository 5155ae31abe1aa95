/** A game that is judged on this device, as a value. Generated cases hold it to the engine's rules. */

import {
  cellAt,
  differences,
  FLAG,
  HIDDEN,
  isNumber,
  keyOf,
  type Move,
  type Point,
  pointsWhere,
  type Rows,
  widthOf,
} from "../board";
import type { Size, Status } from "../generated/api";
import { dig } from "../play/digging";
import type { KeyedMove } from "../play/following/source";
import type { Game } from "../play/game";
import { predict } from "../play/predict";

export const MINE = "*";
const EXPLODED = "X";
const WRONG_FLAG = "W";

/** The server takes 10,000 clicks. Past half of that, the room is kept for moves. */
const MOST_CLICKS_TO_WASTE = 5000;

export interface StockBoard {
  /** A mine or a number for each cell. */
  readonly solution: Rows;
  readonly opening: Point;
}

type Click = readonly [
  kind: "OPEN" | "CHORD" | "FLAG" | "UNFLAG",
  x: number,
  y: number,
  ms: number,
];

export interface OfflineGame extends StockBoard {
  /** The server stores one game for each id, however often it is sent. */
  readonly id: string;
  readonly size: Size | null;
  readonly status: Extract<Status, "PLAYING" | "WON" | "LOST" | "GAVE_UP">;
  /** What the player has opened, flagged and set off. */
  readonly rows: Rows;
  readonly moves: number;
  readonly clicks: readonly Click[];
  /** The keys of those clicks, by which one that comes again is known. */
  readonly keys: readonly string[];
  /** At the last click, or at the ending. */
  readonly elapsedMs: number;
}

const countOf = (rows: Rows, wanted: string) => pointsWhere(rows, (cell) => cell === wanted).length;

const redrawn = (rows: Rows, draw: (cell: string, at: Point) => string): Rows =>
  rows.map((row, y) => Array.from(row, (cell, x) => draw(cell, { x, y })).join(""));

export function newGame(id: string, size: Size | null, board: StockBoard): OfflineGame {
  const { solution, opening } = board;
  const hidden = redrawn(solution, () => HIDDEN);
  const { rows } = dig(hidden, [opening], solution);
  const untouched = { moves: 0, clicks: [], keys: [], elapsedMs: 0 };
  return { id, size, solution, opening, rows, status: "PLAYING", ...untouched };
}

/** Every number is known here, so a dug cell that has none is a mine. */
function rowsAfter({ rows: before, solution }: OfflineGame, move: Move): Rows {
  const { rows, pending } = predict({ rows: [...before], minesLeft: 0, ahead: solution }, [move]);
  return pending.size
    ? redrawn(rows, (cell, at) => (pending.has(keyOf(at)) ? EXPLODED : cell))
    : rows;
}

function statusOf(rows: Rows, solution: Rows): OfflineGame["status"] {
  if (rows.some((row) => row.includes(EXPLODED))) return "LOST";
  const unopened = countOf(rows, HIDDEN) + countOf(rows, FLAG);
  return unopened === countOf(solution, MINE) ? "WON" : "PLAYING";
}

function kindOf(move: Move, rows: Rows): Click[0] {
  if (move.kind === "flag") return move.on ? "FLAG" : "UNFLAG";
  return move.kind === "chord" || isNumber(cellAt(rows, move)) ? "CHORD" : "OPEN";
}

/** A click that changes nothing is logged, as the server logs it, but is no move. */
export function afterMove(game: OfflineGame, { move, key }: KeyedMove, atMs: number): OfflineGame {
  if (game.status !== "PLAYING" || game.keys.includes(key) || !cellAt(game.rows, move)) return game;
  const rows = rowsAfter(game, move);
  const isMove = differences(game.rows, rows).length > 0;
  if (!isMove && game.clicks.length >= MOST_CLICKS_TO_WASTE) return game;
  const elapsedMs = Math.max(game.elapsedMs, atMs);
  return {
    ...game,
    rows,
    status: statusOf(rows, game.solution),
    moves: game.moves + Number(isMove),
    clicks: [...game.clicks, [kindOf(move, game.rows), move.x, move.y, elapsedMs]],
    keys: [...game.keys, key],
    elapsedMs,
  };
}

export function givenUp(game: OfflineGame, atMs: number): OfflineGame {
  if (game.status !== "PLAYING") return game;
  return { ...game, status: "GAVE_UP", elapsedMs: Math.max(game.elapsedMs, atMs) };
}

function shownRows({ rows, solution, status }: OfflineGame): Rows {
  if (status === "PLAYING") return rows;
  return redrawn(rows, (cell, at) => {
    if (cellAt(solution, at) !== MINE) return cell === FLAG ? WRONG_FLAG : cell;
    if (status === "WON") return FLAG;
    return cell === HIDDEN ? MINE : cell;
  });
}

/** The game as the server would send it. Its boards are those of Head start, and so is its best time. */
export function viewOf(game: OfflineGame): Game {
  const { id, size, status, moves, elapsedMs } = game;
  const solution = [...game.solution];
  const mines = countOf(solution, MINE);
  const isLive = status === "PLAYING";
  return {
    id,
    mode: "FREE",
    dealtMode: "FREE",
    hinted: false,
    noGuess: true,
    size,
    grade: "STANDARD",
    day: null,
    width: widthOf(solution),
    height: solution.length,
    mines,
    status,
    rows: [...shownRows(game)],
    ahead: isLive ? solution : null,
    solution: isLive ? null : solution,
    minesLeft: status === "WON" ? 0 : mines - countOf(game.rows, FLAG),
    moves,
    version: 1 + moves + Number(status === "GAVE_UP"),
    elapsedMs,
  };
}

/** What `POST /replays` takes. The server works out the result for itself. */
export function fileOf(game: OfflineGame, endedAt: Date): string {
  const { id: key, opening, clicks, elapsedMs } = game;
  const layout = redrawn(game.solution, (cell) => (cell === MINE ? MINE : HIDDEN));
  const format = "surefoot-offline-1";
  return JSON.stringify({ format, key, layout, opening, clicks, elapsedMs, endedAt });
}
