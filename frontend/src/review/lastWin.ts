import { signal } from "@preact/signals";
import type { Luck } from "./moments";

/** The review tells the result's card of a win's luck, so that the card need not wait for it. */
export const lastWin = signal<(Luck & { gameId: string; showGuesses(): void }) | null>(null);
