/** Which board to deal next. */

import type { Grade, Size } from "../../generated/api";
import { traitsOf } from "../../lib/traits";
import {
  EVERYDAY_MODES,
  type EverydayMode,
  lastGrade,
  lastMode,
  lastSize,
} from "../device/preferences";
import type { Game } from "../game";

export interface StandardWish {
  size: Size;
  mode: EverydayMode;
  grade: Grade;
}
export type Wish = StandardWish | Pick<Game, "width" | "height" | "mines" | "noGuess">;

export const hasGrades = (mode: Game["mode"] | undefined): boolean => mode === "FREE";

/** The grade that its player chose for the game, if its mode has a choice. */
export const chosenGrade = ({ dealtMode, grade }: Game): Grade | null =>
  hasGrades(dealtMode) ? grade : null;

function standardWish(size: Size, mode: EverydayMode, grade: Grade): StandardWish {
  return { size, mode, grade: hasGrades(mode) ? grade : "STANDARD" };
}

export const usualWish = (): StandardWish =>
  standardWish(lastSize.value, lastMode.value, lastGrade.value);

/** Another board of the same kind. An attempt has no other, so the usual one follows it. */
export function wishAfter(game: Game | undefined): Wish {
  if (!game || traitsOf(game.mode).isAttempt) return usualWish();
  const { size, width, height, mines, noGuess, dealtMode } = game;
  if (!size) return { width, height, mines, noGuess };
  const mode = EVERYDAY_MODES.find((mode) => mode === dealtMode) ?? lastMode.value;
  return standardWish(size, mode, chosenGrade(game) ?? lastGrade.value);
}

/** Whether the board wished for has this game's shape, and waits for a first dig. */
export function isDugLike(wish: Wish, game: Game): boolean {
  if ("size" in wish) return wish.size === game.size && wish.mode !== "FREE";
  return !wish.noGuess && wish.width === game.width && wish.height === game.height;
}
