/** The moments at which anything that a page has asked for may have stopped being true. */

import { connection } from "./socket";

/** Causes come in bunches: a tab is shown and focused, or a game ends and the next is dealt. */
const GATHER_MS = 50;

const listeners = new Set<() => void>();
let isGathering = false;

/** Has every part of the page ask again, together. A hidden tab waits until it is shown. */
export function askAgain(): void {
  if (isGathering) return;
  isGathering = true;
  setTimeout(() => {
    isGathering = false;
    if (!document.hidden) for (const listener of [...listeners]) listener();
  }, GATHER_MS);
}

/** Calls back at each such moment, until the result is called. */
export function whenStale(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function watchForReturns(): void {
  document.addEventListener("visibilitychange", askAgain);
  addEventListener("focus", askAgain);
  addEventListener("online", askAgain);
  let wasLost = false;
  connection.subscribe((state) => {
    if (state === "online" && wasLost) askAgain();
    if (state !== "connecting") wasLost = state === "offline";
  });
}
