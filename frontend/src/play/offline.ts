import { signal } from "@preact/signals";
import { connection, lastHeardAt } from "../api/socket";
import { announce } from "../board";
import { steadyNow } from "../lib/steadyTime";
import { isLive } from "./game";
import { absenceMs, table } from "./table";
import { offlineWords } from "./words";

/** A drop that mends within this time, as a server's restart does, is not worth a notice. */
const GRACE_MS = 700;

/** When the server was last heard, by `steadyNow()`; null while there is nothing to tell. */
export const offlineSince = signal<number | null>(null);

let grace = 0;

function tell(): void {
  // A silent drop is noticed late, and the server has been counting all that while.
  offlineSince.value = lastHeardAt();
  const leftMs = Math.max(0, lastHeardAt() + absenceMs.value - steadyNow());
  if (table.value && isLive(table.value.game.value)) announce(offlineWords(leftMs));
}

connection.subscribe((state) => {
  if (state === "offline") {
    grace = window.setTimeout(tell, GRACE_MS);
    return;
  }
  clearTimeout(grace);
  if (offlineSince.peek() !== null && table.peek()) announce("Connected again.");
  offlineSince.value = null;
});
