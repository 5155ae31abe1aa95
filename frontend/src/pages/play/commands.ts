/** What the page's buttons and shortcuts do. */

import type { Move } from "../../board";
import { announce } from "../../browser/announce";
import { traitsOf } from "../../lib/traits";
import { pencil } from "../../play/device/notes";
import { lastGrade, lastMode, lastSize, pencilMarks } from "../../play/device/preferences";
import { type Game, isLive } from "../../play/game";
import { mayEnd } from "../../play/table/confirmReplacing";
import { coming, dealNew, digAhead } from "../../play/table/dealing";
import { offlinePlay } from "../../play/table/offlinePlay";
import { busy, isOffline, show, table } from "../../play/table/table";
import { type StandardWish, usualWish, wishAfter } from "../../play/table/wishes";
import { statusWords } from "../../play/words";
import { focusBoard } from "./playBoard";

export type Choice = Partial<StandardWish>;

/** Without a choice, it deals the like of the game on the table. Says whether the player went ahead. */
export async function newGame(choice?: Choice): Promise<boolean> {
  const shown = table.value;
  // The page is about to resume a game or deal one.
  if (!shown && busy.value) return false;
  // With a deal on its way, the old game is as good as over.
  if (shown && !coming.value) {
    if (!(await mayEnd(shown.progress, "Start a new game"))) return false;
    if (traitsOf(shown.game.value.mode).isAttempt && isLive(shown.game.value)) await shown.giveUp();
    // The player has stopped waiting for that answer, and is playing offline.
    if (table.value !== shown && isOffline.value) return false;
  }
  if (choice?.size) lastSize.value = choice.size;
  if (choice?.mode) lastMode.value = choice.mode;
  if (choice?.grade) lastGrade.value = choice.grade;
  if (shown?.isOffline && !coming.value) {
    const size = choice?.size ?? shown.game.value.size ?? lastSize.value;
    await offlinePlay.value?.dealNext(shown, size);
  } else {
    await dealNew(choice ? usualWish() : (coming.value?.wish ?? wishAfter(shown?.game.value)));
  }
  return true;
}

export async function startOver(): Promise<void> {
  if (await newGame()) focusBoard();
}

/** For a game dealt by a button that goes with the old one. */
export function takeUp(game: Game): void {
  show(game);
  focusBoard();
}

export async function giveUp(): Promise<void> {
  const shown = table.value;
  if (!shown || !(await mayEnd(shown.progress, "Give up"))) return;
  await shown.giveUp();
  // The button has gone, and the revealed board is the next thing to look at.
  focusBoard();
}

/** A move made while a new board is on its way is not for the old one. */
export function play(move: Move): void {
  const shown = table.value;
  if (coming.value) digAhead(move);
  if (coming.value || !shown) return;
  const mark = pencilMarks.value ? pencil(shown.id, move) : null;
  if (mark !== "erased") shown.play(move);
  if (mark) announce(`Pencil mark ${mark}.`);
}

export function sayStatus(): void {
  const shown = table.value;
  if (shown) announce(statusWords({ ...shown.progress, minesLeft: shown.picture.value.minesLeft }));
}

/** Set by the bars of a match, for as long as they are on the page. */
export const rivalsVoice: { say?: () => void } = {};
