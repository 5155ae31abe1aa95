/** The shapes of the custom boards that were dealt on this device, with its best time on each. */

import { storedSignal } from "../../browser/storage";
import type { Game } from "../game";

export type Shape = Pick<Game, "width" | "height" | "mines" | "noGuess">;

export interface CustomBoard extends Shape {
  /** The last game dealt. A retry or a pasted board of the same shape is known, and sets no time. */
  readonly dealtId: string;
  readonly best?: { readonly ms: number; readonly gameId: string };
}

const MOST_KEPT = 100;

/** The most recently dealt first. */
export const customBoards = storedSignal("custom-boards", reviveBoards);

export const isSameShape = (a: Shape, b: Shape): boolean =>
  a.width === b.width && a.height === b.height && a.mines === b.mines && a.noGuess === b.noGuess;

export const boardLike = (shape: Shape): CustomBoard | undefined =>
  customBoards.value.find((each) => isSameShape(each, shape));

export function noteCustomDeal({
  id,
  width,
  height,
  mines,
  noGuess,
}: Shape & { id: string }): void {
  const shape = { width, height, mines, noGuess };
  const others = customBoards.value.filter((each) => !isSameShape(each, shape));
  const dealt = { ...boardLike(shape), ...shape, dealtId: id };
  customBoards.value = [dealt, ...others].slice(0, MOST_KEPT);
}

export const canSetBest = ({ id, hinted }: Pick<Game, "id" | "hinted">): boolean =>
  !hinted && customBoards.value.some(({ dealtId }) => dealtId === id);

export function recordCustom(game: Pick<Game, "id" | "status" | "elapsedMs" | "hinted">): void {
  const board = customBoards.value.find(({ dealtId }) => dealtId === game.id);
  if (!board || game.status !== "WON" || game.hinted) return;
  if (board.best && board.best.ms <= game.elapsedMs) return;
  const best = { ms: game.elapsedMs, gameId: game.id };
  customBoards.value = customBoards.value.map((each) =>
    each === board ? { ...each, best } : each,
  );
}

/** Keeps the entries that are whole. */
export function reviveBoards(stored: unknown): CustomBoard[] {
  const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
  const isWhole = (each: Partial<CustomBoard> | null) =>
    [each?.width, each?.height, each?.mines, each?.best ? each.best.ms : 0].every(isCount) &&
    typeof each?.noGuess === "boolean";
  return Array.isArray(stored) ? stored.filter(isWhole) : [];
}
