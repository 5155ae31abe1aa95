/** What the page says of offline play, on the screen and aloud. */

import type { Size } from "../generated/api";
import { plural } from "../lib/format";
import { attemptNoun, SIZE_LABELS, SIZES } from "../lib/labels";
import { traitsOf } from "../lib/traits";
import type { Game } from "../play/game";
import { canPlayFrom, liveGameOn, type Shelf } from "./shelf";

const LOW_STOCK = 3;
const NO_BOARDS = "There are no boards on this device. Go online once to get some.";

export function offerWords(shelf: Shelf | null): string {
  if (shelf && !canPlayFrom(shelf)) return NO_BOARDS;
  if (shelf && liveGameOn(shelf)) return "Your offline game is waiting, just as you left it.";
  return "A no-guess board from this device. It gets its review when you are back online.";
}

export const nounOf = ({ mode }: Game): string =>
  traitsOf(mode).isAttempt ? attemptNoun(mode) : "online game";

export const boardsLeftWords = ({ stock }: Shelf, size: Size): string =>
  `${plural(stock[size].length, `${SIZE_LABELS[size]} board`)} left.`;

/** Null while there are enough. */
export function lowStockWords({ stock }: Shelf, size: Size): string | null {
  const left = stock[size].length;
  if (left > LOW_STOCK) return null;
  const boards = `${SIZE_LABELS[size]} board`;
  const state = left ? `Only ${plural(left, boards)} left` : `This is your last ${boards}`;
  return `Running low. ${state} until you are online again.`;
}

export function emptyStockWords({ stock }: Shelf, size: Size): string {
  const others = SIZES.filter((other) => stock[other].length > 0).map((it) => SIZE_LABELS[it]);
  if (others.length === 0) return NO_BOARDS;
  return `No ${SIZE_LABELS[size]} boards are left. Play ${others.join(" or ")}, or go online for more.`;
}

export const otherSizeWords = (wanted: Size, dealt: Size): string =>
  `No ${SIZE_LABELS[wanted]} boards are left, so this is ${SIZE_LABELS[dealt]}. Go online for more.`;

export const storedWords = (count: number): string =>
  count === 1 ? "Your offline game is saved." : `Your ${count} offline games are saved.`;
