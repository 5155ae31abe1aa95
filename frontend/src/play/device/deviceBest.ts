/** The device's best time for each size, mode and grade. It never leaves the device. */

import { storedSignal } from "../../browser/storage";
import { traitsOf } from "../../lib/traits";
import type { Game } from "../game";
import { recordCustom } from "./customBoards";

/** Naming the game lets every tab that saw the win know that it set the time. */
export interface Best {
  readonly ms: number;
  readonly gameId: string;
}

type Kind = Pick<Game, "size" | "mode" | "grade">;
type Result = Kind & Pick<Game, "id" | "status" | "elapsedMs" | "hinted">;

const bests = storedSignal("best-times", reviveBests);

/** A standard slot names no grade, as none did in 1.0.0. */
function slotOf({ size, mode, grade }: Kind): string | null {
  if (!size || !traitsOf(mode).inTotals) return null;
  return grade && grade !== "STANDARD" ? `${size} ${mode} ${grade}` : `${size} ${mode}`;
}

export function bestFor(game: Kind): Best | undefined {
  const slot = slotOf(game);
  return slot ? bests.value[slot] : undefined;
}

export function recordResult(game: Result): void {
  recordCustom(game);
  const slot = slotOf(game);
  if (!slot || game.status !== "WON") return;
  if (game.elapsedMs >= (bestFor(game)?.ms ?? Number.POSITIVE_INFINITY)) return;
  bests.value = { ...bests.value, [slot]: { ms: game.elapsedMs, gameId: game.id } };
}

/** Keeps the entries that are whole, so that one damaged time does not cost the rest. */
export function reviveBests(stored: unknown): Record<string, Best> {
  const isWhole = (best: Partial<Best> | null) =>
    Number.isSafeInteger(best?.ms) && Number(best?.ms) >= 0 && typeof best?.gameId === "string";
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, best]) => isWhole(best)));
}
