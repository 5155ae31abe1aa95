/** Whether this device's player is still to be offered the guided first board. */

import { readStored, storedSignal } from "../../browser/storage";
import { reviveBests } from "./deviceBest";

const offerClosed = storedSignal("first-board", (stored) => stored === true);

const hasWon = () => Object.keys(readStored("best-times", reviveBests)).length > 0;

/** Whoever has won a game knows how to play. */
export const isNewcomer = (): boolean => !offerClosed.value && !hasWon();

export function closeOffer(): void {
  offerClosed.value = true;
}
