/** What the device remembers of ended games, so that a reload or a second tab finds them as left. */

import { FLAG, HIDDEN, type Rows } from "../../board";
import { storedSignal } from "../../browser/storage";
import { type Game, wasDropped, wasPlayed } from "../game";

export const anId = (stored: unknown): string => (typeof stored === "string" ? stored : "");

/** The last game, of those that were played, whose result the player has had in front of them. */
export const lastResult = storedSignal("last-result", anId);
const minesShownIn = storedSignal("mines-shown", anId);

export function noteSeen(game: Game): void {
  if (wasPlayed(game)) lastResult.value = game.id;
}

/** A dropped game keeps its mines hidden until the player has chosen not to finish it. */
export const isVeiled = (game: Game): boolean => wasDropped(game) && minesShownIn.value !== game.id;

export function showMines(game: Game): void {
  minesShownIn.value = game.id;
}

/** The rows of an ended game as they were while it was live. */
export const veiled = (rows: Rows): Rows =>
  rows.map((row) => row.replaceAll("*", HIDDEN).replaceAll("W", FLAG));
