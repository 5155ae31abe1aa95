/** Which board to deal next. */

import type { Size } from "../../generated/api";
import { traitsOf } from "../../lib/traits";
import { EVERYDAY_MODES, type EverydayMode, lastMode, lastSize } from "../device/preferences";
import type { Game } from "../game";

export interface StandardWish {
  size: Size;
  mode: EverydayMode;
}
export type Wish = StandardWish | Pick<Game, "width" | "height" | "mines" | "noGuess">;

export const usualWish = (): StandardWish => ({ size: lastSize.value, mode: lastMode.value });

/** Another board of the same kind. A daily has no other, so the usual one follows it. */
export function wishAfter(game: Game | undefined): Wish {
  if (!game || traitsOf(game.mode).isAttempt) return usualWish();
  const { size, width, height, mines, noGuess, dealtMode } = game;
  if (!size) return { width, height, mines, noGuess };
  return { size, mode: EVERYDAY_MODES.find((mode) => mode === dealtMode) ?? lastMode.value };
}

/** Whether the board wished for has this game's shape, and waits for a first dig. */
export function isDugLike(wish: Wish, game: Game): boolean {
  if ("size" in wish) return wish.size === game.size && wish.mode !== "FREE";
  return !wish.noGuess && wish.width === game.width && wish.height === game.height;
}
