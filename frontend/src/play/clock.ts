/**
 * The game's clock is the server's, carried forward between readings by a monotonic timer.
 * The device's time of day is never read.
 */

import type { Game } from "./game";

export interface Clock {
  readonly elapsedMs: number;
  /** When the reading arrived, by `steadyNow()`; null if the clock is not running. */
  readonly at: number | null;
}

export const STOPPED: Clock = { elapsedMs: 0, at: null };

export function elapsedAt(clock: Clock, now: number): number {
  return clock.at === null ? clock.elapsedMs : clock.elapsedMs + now - clock.at;
}

/** Every reading arrives late, so one that would set a running clock back was just slower. */
export function synced(
  clock: Clock,
  reading: Pick<Game, "elapsedMs" | "status">,
  now: number,
): Clock {
  if (reading.status !== "PLAYING") return { elapsedMs: reading.elapsedMs, at: null };
  const isBehind = clock.at !== null && reading.elapsedMs <= elapsedAt(clock, now);
  return isBehind ? clock : { elapsedMs: reading.elapsedMs, at: now };
}
