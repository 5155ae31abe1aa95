/** What the page's buttons and shortcuts do. */

import { announce } from "../board";
import type { Size } from "../generated/api";
import { mayEnd } from "./confirmReplacing";
import { isLive } from "./game";
import { type EverydayMode, lastMode, lastSize } from "./preferences";
import { dealNew, table } from "./table";
import { statusWords } from "./words";

export interface Choice {
  size?: Size;
  mode?: EverydayMode;
}

/** Says whether the player went ahead. */
export async function newGame({ size, mode }: Choice = {}): Promise<boolean> {
  const shown = table.value;
  if (shown) {
    if (!(await mayEnd(shown.progress, "Start a new game"))) return false;
    if (shown.game.value.mode === "DAILY" && isLive(shown.game.value)) await shown.giveUp();
  }
  if (size) lastSize.value = size;
  if (mode) lastMode.value = mode;
  await dealNew();
  return true;
}

export async function startOver(): Promise<void> {
  if (await newGame()) focusBoard();
}

export async function giveUp(): Promise<void> {
  const shown = table.value;
  if (!shown || !(await mayEnd(shown.progress, "Give up"))) return;
  await shown.giveUp();
  // The button has gone, and the revealed board is the next thing to look at.
  focusBoard();
}

export function sayStatus(): void {
  const shown = table.value;
  if (shown) announce(statusWords({ ...shown.progress, minesLeft: shown.picture.value.minesLeft }));
}

export function focusBoard(): void {
  const cursor = document.querySelector<HTMLElement>('.play-table .cell[tabindex="0"]');
  cursor?.focus({ preventScroll: true });
}
