import type { PlayGameFragment } from "../generated/api";
import { isLive as isLiveStatus } from "../lib/labels";

export type Game = PlayGameFragment;

const MANY_MOVES = 10;
const SOME_MOVES = 3;
const LONG_MS = 30_000;

export const isLive = (game: Pick<Game, "status">): boolean => isLiveStatus(game.status);

/** Whether the game ended with nobody at the board, so that the player may not know why. */
export const ranOut = ({ status }: Game): boolean =>
  status === "IDLE" || status === "ABSENT" || status === "CUT_SHORT";

/** Speed players restart after a few clicks all the time, and must not be asked each time. */
export function isWellUnderWay({ moves, elapsedMs }: Pick<Game, "moves" | "elapsedMs">): boolean {
  return moves >= MANY_MOVES || (moves >= SOME_MOVES && elapsedMs >= LONG_MS);
}
