/**
 * The game's clock is its source's, carried forward between readings by a monotonic timer.
 * Changing the device's time of day does not change it.
 */

import type { ClockReading } from "./source";

export interface Clock {
  readonly elapsedMs: number;
  /** When the reading arrived, by `steadyNow()`; null if the clock is not running. */
  readonly at: number | null;
}

export const STOPPED: Clock = { elapsedMs: 0, at: null };

export function elapsedAt(clock: Clock, now: number): number {
  return clock.at === null ? clock.elapsedMs : clock.elapsedMs + now - clock.at;
}

/** A socket that is silent for longer is replaced, so no reading is later than this. */
const SLOWEST_READING_MS = 10_000;

/** Every reading arrives late, so one that would set a running clock back a little was slower. */
export function synced(clock: Clock, reading: ClockReading, now: number): Clock {
  if (reading.status !== "PLAYING") return { elapsedMs: reading.elapsedMs, at: null };
  const lagMs = elapsedAt(clock, now) - reading.elapsedMs;
  const wasSlower = clock.at !== null && lagMs >= 0 && lagMs < SLOWEST_READING_MS;
  return wasSlower && !reading.isExact ? clock : { elapsedMs: reading.elapsedMs, at: now };
}
