/** Keeps the table in step with the player, their other devices and the connection. */

import { computed, effect } from "@preact/signals";
import { liveGameId } from "../../api/activity";
import { me } from "../../api/session";
import { whenBackOnline } from "../../api/socket";
import { keepScreenAwake } from "../../browser/wakeLock";
import { PlayCurrentGameDocument } from "../../generated/api";
import { traitsOf } from "../../lib/traits";
import { lastMatch } from "../device/lastMatch";
import { isLive } from "../game";
import { insist } from "../server/requests";
import {
  busy,
  clearTable,
  isOffline,
  isPlaying,
  lostAtSignIn,
  show,
  strandedAttempt,
  table,
} from "./table";

const gameElsewhere = computed(
  () => !busy.value && !isOffline.value && liveGameId.value !== table.value?.id && liveGameId.value,
);

export function tendTable(): void {
  let before = me.peek();
  me.subscribe((player) => {
    if (player?.id !== before?.id) clearForNewPlayer(before?.isMember ?? false);
    if (player === null) lastMatch.value = null;
    before = player;
  });
  gameElsewhere.subscribe((id) => id && void followGameElsewhere());
  effect(() => (isPlaying.value && !isOffline.value ? keepScreenAwake() : undefined));
  // Another tab may have been closed while the connection was down, with moves unsent.
  whenBackOnline(() => isPlaying.peek() && table.peek()?.queue.resume());
  // Watching afresh brings the server's clock and deadline, which a sleeping device has missed.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !busy.peek()) table.peek()?.watch();
  });
}

function clearForNewPlayer(wasMember: boolean): void {
  // A guest has no way to sign in again.
  const left = wasMember && table.peek()?.game.peek();
  if (me.peek()?.isMember) strandedAttempt.value = null;
  else if (left && traitsOf(left.mode).isAttempt && isLive(left)) strandedAttempt.value = left;
  lostAtSignIn.value = null;
  // An offline game is the device's until it is stored, and storing it may itself make a guest.
  if (!isOffline.peek() || (wasMember && !isPlaying.peek())) clearTable();
}

/** Looks for a game that another tab or device has dealt. If it fails, the ended one stays. */
async function followGameElsewhere(): Promise<void> {
  const shown = table.peek();
  if (!shown) return;
  const found = await insist(PlayCurrentGameDocument).catch(() => null);
  if (found?.currentGame && table.peek() === shown && !busy.peek()) show(found.currentGame);
}
