/**
 * All that the device keeps for offline play, as one value. Each change replaces it whole, so no
 * crash or second tab can find a board both in the stock and in a game. It names no player.
 */

import { ApiError } from "../api/operation";
import { cellAt, type Rows } from "../board";
import type { Size } from "../generated/api";
import { SIZE_SHAPES, SIZES } from "../lib/labels";
import { fileOf, givenUp, newGame, type OfflineGame, type StockBoard } from "./game";

/** Raise it when an older page would misread the shelf, and teach `reviveShelf` the old form. */
const VERSION = 1;
/** Boards of each size. */
export const FULL_STOCK = 20;

export interface WaitingGame {
  readonly id: string;
  readonly file: string;
}

export interface Shelf {
  readonly version: typeof VERSION;
  readonly stock: Readonly<Record<Size, readonly StockBoard[]>>;
  /** The last game dealt. It stays after its end, for a tab that has yet to hear of that. */
  readonly game: OfflineGame | null;
  /** Ended games that the server does not have yet, oldest first. */
  readonly waiting: readonly WaitingGame[];
}

export const liveGameOn = ({ game }: Shelf): OfflineGame | null =>
  game?.status === "PLAYING" ? game : null;

export const canPlayFrom = (shelf: Shelf): boolean =>
  liveGameOn(shelf) !== null || SIZES.some((size) => shelf.stock[size].length > 0);

export function restocked(shelf: Shelf, size: Size, boards: readonly StockBoard[]): Shelf {
  const all = [...shelf.stock[size], ...boards].slice(0, FULL_STOCK);
  return { ...shelf, stock: { ...shelf.stock, [size]: all } };
}

/** Deals the oldest board of that size, unless there is none or a game is live. */
export function dealt(shelf: Shelf, size: Size, id: string): Shelf {
  const [board, ...rest] = shelf.stock[size];
  if (!board || liveGameOn(shelf)) return shelf;
  return { ...shelf, stock: { ...shelf.stock, [size]: rest }, game: newGame(id, size, board) };
}

/** Changes the live game, if it is the one named. If that ends it, it joins those that wait. */
export function played(shelf: Shelf, id: string, play: (game: OfflineGame) => OfflineGame): Shelf {
  const before = liveGameOn(shelf);
  if (before?.id !== id) return shelf;
  const game = play(before);
  if (game.status === "PLAYING") return { ...shelf, game };
  return { ...shelf, game, waiting: [...shelf.waiting, { id, file: fileOf(game, new Date()) }] };
}

/** Ends a game to make way for the next. As online, one without a move goes into no record. */
export function replaced(shelf: Shelf, id: string, atMs: number): Shelf {
  const ended = played(shelf, id, (game) => givenUp(game, atMs));
  return ended.game?.moves === 0 ? { ...ended, waiting: shelf.waiting } : ended;
}

export const sent = (shelf: Shelf, id: string): Shelf => ({
  ...shelf,
  waiting: shelf.waiting.filter((game) => game.id !== id),
});

/** Keeps the parts that are whole. What a newer release wrote is neither read nor overwritten. */
export function reviveShelf(stored: unknown): Shelf {
  const { version, stock, game, waiting } = (stored ?? {}) as Partial<Shelf>;
  if (Number(version) > VERSION) {
    throw new ApiError("OUTDATED", "Surefoot has been updated. Reload this page to play offline.");
  }
  const boardsOf = (size: Size) => listOf(stock?.[size]).filter((board) => isBoard(board, size));
  return {
    version: VERSION,
    stock: Object.fromEntries(SIZES.map((size) => [size, boardsOf(size)])) as Record<
      Size,
      StockBoard[]
    >,
    game: game && isGame(game) ? game : null,
    waiting: listOf(waiting).filter((each) => typeof each?.file === "string"),
  };
}

const listOf = <Item>(stored: readonly Item[] | undefined): readonly Item[] =>
  Array.isArray(stored) ? stored : [];

function fits(rows: Rows | undefined, size: Size): boolean {
  const { width, height } = SIZE_SHAPES[size];
  const isRow = (row: unknown) => typeof row === "string" && row.length === width;
  return Array.isArray(rows) && rows.length === height && rows.every(isRow);
}

function isBoard(board: StockBoard, size: Size): boolean {
  if (!fits(board?.solution, size) || !board.opening) return false;
  return cellAt(board.solution, board.opening) === "0";
}

function isGame(game: OfflineGame): boolean {
  const { id, size, rows, clicks, keys, moves, elapsedMs } = game;
  if (typeof id !== "string" || !size || !SIZES.includes(size)) return false;
  const hasLog = [clicks, keys].every(Array.isArray) && [moves, elapsedMs].every(Number.isInteger);
  return hasLog && isBoard(game, size) && fits(rows, size);
}
