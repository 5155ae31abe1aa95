import type { PlayGameFragment } from "../generated/api";
import { isLive as isLiveStatus, isTimeout } from "../lib/labels";
import { traitsOf } from "../lib/traits";

export type Game = PlayGameFragment;

const MANY_MOVES = 10;
const SOME_MOVES = 3;
const LONG_MS = 30_000;

export const isLive = (game: Pick<Game, "status">): boolean => isLiveStatus(game.status);

/** Whether the game ended with nobody at the board, so that the player may not know why. */
export const ranOut = ({ status }: Game): boolean => isTimeout(status) || status === "CUT_SHORT";

/** Whether the clock ran out on a game that can be finished as practice. */
export const wasDropped = ({ status, solution }: Game): boolean =>
  isTimeout(status) && solution !== null;

/** The page deals a board unasked, so one that was never touched means nothing to its player. */
export const wasPlayed = ({ moves, mode }: Game): boolean => moves > 0 || traitsOf(mode).isAttempt;

/** Speed players restart after a few clicks all the time, and must not be asked each time. */
export function isWellUnderWay({ moves, elapsedMs }: Pick<Game, "moves" | "elapsedMs">): boolean {
  return moves >= MANY_MOVES || (moves >= SOME_MOVES && elapsedMs >= LONG_MS);
}
