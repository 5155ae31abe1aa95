/** An offline game's clock. It runs only while some tab has the game on its table and is in view. */

import { steadyNow } from "../browser/steadyTime";
import { offlineClock } from "../play/device/offlineClock";
import { type Clock, elapsedAt } from "../play/following/clock";

/** A crash takes at most this much off a game's time. */
const SAVE_EVERY_MS = 1000;

export class Stopwatch {
  private clock: Clock;

  constructor(
    private readonly gameId: string,
    elapsedMs: number,
  ) {
    this.clock = { elapsedMs, at: null };
  }

  /** Another tab may have kept the time while this one rested. */
  read(): number {
    const saved = offlineClock.peek();
    const savedMs = saved?.game === this.gameId ? saved.elapsedMs : 0;
    return Math.max(savedMs, Math.round(elapsedAt(this.clock, steadyNow())));
  }

  /** Runs whenever the page is in view, until the result is called. `onSet` hears each start and stop. */
  run(onSet: (elapsedMs: number) => void): () => void {
    const follow = () => {
      this.set(!document.hidden);
      onSet(this.clock.elapsedMs);
    };
    const save = () => this.clock.at !== null && this.save();
    const saving = setInterval(save, SAVE_EVERY_MS);
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", save);
    follow();
    return () => {
      clearInterval(saving);
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("pagehide", save);
      this.set(false);
    };
  }

  private set(isRunning: boolean): void {
    this.clock = { elapsedMs: this.read(), at: isRunning ? steadyNow() : null };
    this.save();
  }

  /** The time of a game that has ended, or been replaced in another tab, is no longer kept. */
  private save(): void {
    if (offlineClock.peek()?.game !== this.gameId) return;
    offlineClock.value = { game: this.gameId, elapsedMs: this.read() };
  }
}
