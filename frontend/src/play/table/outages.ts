/** When to tell the player that the connection is down. */

import { computed, signal } from "@preact/signals";
import { checkSocket, connection, lastHeardAt } from "../../api/socket";
import { announce } from "../../browser/announce";
import { steadyNow } from "../../browser/steadyTime";
import { offlineWords } from "../words";
import { absenceMs, isOffline, isPlaying, table } from "./table";

/** A drop that mends within this time, as a server's restart does, is not worth a notice. */
const GRACE_MS = 700;

/** When the server was last heard, by `steadyNow()`; null while there is nothing to tell. */
export const offlineSince = signal<number | null>(null);

const health = computed(() => {
  if (!isOffline.value && table.value?.queue.isStalled.value) return "silent";
  return connection.value === "offline" ? "down" : "up";
});

function tell(): void {
  if (offlineSince.peek() !== null) return;
  // A silent drop is noticed late, and the server has been counting all that while.
  offlineSince.value = lastHeardAt();
  const leftMs = Math.max(0, lastHeardAt() + absenceMs.peek() - steadyNow());
  if (isPlaying.peek() && !isOffline.peek()) announce(offlineWords(leftMs));
}

export function tellOfOutages(): void {
  let grace = 0;
  health.subscribe((state) => {
    clearTimeout(grace);
    if (state === "down") {
      grace = window.setTimeout(tell, GRACE_MS);
    } else if (state === "silent") {
      checkSocket();
      tell();
    } else {
      if (offlineSince.peek() !== null && table.peek()) announce("Connected again.");
      offlineSince.value = null;
    }
  });
}
