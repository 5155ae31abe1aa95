/** Coming back to the server with an offline game on the table. */

import { computed, effect, signal } from "@preact/signals";
import { liveGameId } from "../api/activity";
import { identity } from "../api/session";
import { connection } from "../api/socket";
import { announce } from "../browser/announce";
import { PlayArrivalDocument, type Size } from "../generated/api";
import { MoveQueue } from "../play/following/queue";
import { type Game, wasPlayed } from "../play/game";
import { insist, insistOnPlayer } from "../play/server/requests";
import { serverSource } from "../play/server/serverSource";
import { outboxOf } from "../play/server/unsentMoves";
import { deal } from "../play/table/dealing";
import { absenceMs, busy, inTurn, isOffline, show } from "../play/table/table";
import { usualWish } from "../play/table/wishes";
import { nounOf } from "./words";

const found = signal<Game | null>(null);

/** An online game that was left for the offline one, or dealt elsewhere, and is still live. */
export const gameLeftOnline = computed(() =>
  isOffline.value && connection.value === "online" && found.value?.id === liveGameId.value
    ? found.value
    : null,
);

/** The player's live game, unless they never touched it. */
async function askForOnlineGame(): Promise<Game | null> {
  const { currentGame: game, timeouts } = await insist(PlayArrivalDocument, {
    last: "",
    hasLast: false,
  });
  // A page that was opened offline has not been told yet.
  absenceMs.value = timeouts.absenceMs;
  return game && (wasPlayed(game) || outboxOf(game.id).read().length > 0) ? game : null;
}

/** A deal would give up a live online game unseen, so that one is shown instead. */
export async function dealOnline(size: Size): Promise<void> {
  if (busy.peek()) return;
  await inTurn(async () => {
    await insistOnPlayer();
    const game = await askForOnlineGame();
    if (game) show(game);
    else await deal({ ...usualWish(), size });
  });
}

/** The offline game stays on the shelf meanwhile, with its clock stopped. */
export function goBackOnline(): Promise<void> {
  return inTurn(async () => {
    found.value = await askForOnlineGame();
    if (found.value) show(found.value);
  });
}

/** Sends the moves that a left game never got, which may be the ones that win it. */
async function lookForLeftGame(): Promise<void> {
  const game = await askForOnlineGame().catch(() => null);
  found.value = game;
  if (!game || !isOffline.peek()) return;
  announce(`Your ${nounOf(game)} is still under way.`);
  new MoveQueue(
    (move, key) => serverSource.move(game.id, move, key),
    () => {},
    outboxOf(game.id),
  ).resume();
}

export function watchForLeftGames(): void {
  effect(() => {
    const hasHeard = connection.value === "online" && liveGameId.value !== undefined;
    if (isOffline.value && identity.value && hasHeard) void lookForLeftGame();
  });
}
