/** The match that this device's player was last in, of which any page may have something to say. */

import { signal } from "@preact/signals";
import { storedSignal } from "../../browser/storage";

const REMEMBERED_MS = 2 * 60 * 60 * 1000;

export interface LastMatch {
  id: string;
  /** By the device's date. */
  until: number;
  /** Whether the player has dismissed the news of its start. */
  knowsOfStart?: boolean;
}

export const lastMatch = storedSignal("last-match", (stored) => {
  const { id, until = 0 } = (stored ?? {}) as Partial<LastMatch>;
  return typeof id === "string" && until > Date.now() ? (stored as LastMatch) : null;
});

/** The match whose page or result is on the screen, and speaks for itself. */
export const matchInView = signal<string | null>(null);

export function rememberMatch(id: string): void {
  lastMatch.value = { id, until: Date.now() + REMEMBERED_MS };
}

/** Another tab may have gone on to a later match, which stays. */
export function forgetMatch(id: string): void {
  if (lastMatch.peek()?.id === id) lastMatch.value = null;
}
