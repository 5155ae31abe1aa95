import { storedSignal } from "../../browser/storage";

/** The time of the live offline game. It also tells the first page that there is one to resume. */
export const offlineClock = storedSignal("offline-clock", (stored) => {
  const { game, elapsedMs } = (stored ?? {}) as { game?: string; elapsedMs: number };
  return game && Number.isInteger(elapsedMs) ? { game, elapsedMs } : null;
});
