/**
 * Which game is on the table. It outlives the play page, so that reading the help in the middle
 * of a game does not count as leaving it.
 */

import { batch, computed, signal } from "@preact/signals";
import { asApiError } from "../../api/operation";
import { announce } from "../../browser/announce";
import { writeStored } from "../../browser/storage";
import { flagMode } from "../device/preferences";
import { FollowedGame } from "../following/followedGame";
import type { GameSource } from "../following/source";
import { type Game, isLive } from "../game";
import { serverSource } from "../server/serverSource";
import { dealWords, resultWords } from "../words";

export const table = signal<FollowedGame | null>(null);
export const status = computed(() => table.value?.game.value.status);
export const isPlaying = computed(() => table.value !== null && isLive(table.value.game.value));
export const isOffline = computed(() => table.value?.isOffline ?? false);
/** True while the game on the table may be about to be replaced. */
export const busy = signal(false);
export const failure = signal<string | null>(null);
/** A daily or a match that was live when its member's session ended. It can still be resumed. */
export const strandedAttempt = signal<Game | null>(null);
/** Why a guest's live match did not come with them into their account. */
export const lostAtSignIn = signal<string | null>(null);
export const absenceMs = signal(0);

let lastTurn = Promise.resolve();

/** Puts a game on the table, to be followed from its source, or updates the one that is there. */
export function show(game: Game, source: GameSource = serverSource): void {
  const shown = table.peek();
  if (shown?.id === game.id) {
    shown.take(game);
    return;
  }
  const followed = new FollowedGame(game, source);
  replaceWith(followed);
  writeStored("last-game", source.isOffline ? "" : game.id);
  announce(isLive(game) ? dealWords(game, flagMode.peek()) : resultWords(game));
  followed.watch();
}

/** Runs after the tasks before it, so that of two quick choices the later one stands. */
export function inTurn(task: () => Promise<void>): Promise<void> {
  const turn: Promise<void> = lastTurn
    .then(() => {
      failure.value = null;
      return task();
    })
    .catch((error) => {
      failure.value = asApiError(error).message;
    })
    .then(() => {
      busy.value = lastTurn !== turn;
    });
  lastTurn = turn;
  busy.value = true;
  return turn;
}

export const clearTable = (): void => replaceWith(null);

function replaceWith(followed: FollowedGame | null): void {
  table.peek()?.unwatch();
  table.peek()?.queue.clear();
  batch(() => {
    table.value = followed;
    failure.value = null;
  });
}
