/** Ended games go to the server, for whoever is playing on this device when they are sent. */

import { signal } from "@preact/signals";
import { askAgain } from "../api/freshness";
import { type ApiError, asApiError } from "../api/operation";
import { postReplay } from "../api/replays";
import { isWorthRetrying } from "../api/retrying";
import { me } from "../api/session";
import { announce } from "../browser/announce";
import { storedIds } from "../play/table/offlinePlay";
import { table } from "../play/table/table";
import { sent, type WaitingGame } from "./shelf";
import { changeShelf, readShelf } from "./storage";
import { storedWords } from "./words";

type Outcome = { id: string; storedId: string } | { id: string; refusal: string };

/** The server's ids of the stored games that the player has yet to dismiss or look at. */
export const newlyStored = signal<readonly string[]>([]);
/** Why the server will never take a game, by the game's id. */
export const refusals = signal<Readonly<Record<string, string>>>({});

let otherTabs: BroadcastChannel | undefined;

function tell(outcome: Outcome): void {
  if ("refusal" in outcome) {
    refusals.value = { ...refusals.value, [outcome.id]: outcome.refusal };
    return;
  }
  const { id, storedId } = outcome;
  if (storedIds.value[id]) return;
  storedIds.value = { ...storedIds.value, [id]: storedId };
  // A result that is showing has its own link.
  if (table.peek()?.id !== id || location.pathname !== "/")
    newlyStored.value = [...newlyStored.value, storedId];
  askAgain();
}

async function send({ id, file }: WaitingGame): Promise<Outcome> {
  try {
    return { id, storedId: await postReplay(new Blob([file], { type: "application/json" })) };
  } catch (error) {
    const { code, message } = asApiError(error);
    if (code !== "INVALID_INPUT") throw error;
    return { id, refusal: `An offline game could not be saved. ${message}` };
  }
}

/**
 * A game leaves the shelf only once the server has answered for it. If that answer is lost, the
 * server knows the game again by its id. Throws if any game is left to try later.
 */
export async function sendWaiting(): Promise<void> {
  let failure: ApiError | undefined;
  let stored = 0;
  for (const game of (await readShelf()).waiting) {
    try {
      const outcome = await send(game);
      tell(outcome);
      otherTabs?.postMessage(outcome);
      stored += Number("storedId" in outcome);
      await changeShelf((shelf) => sent(shelf, game.id));
    } catch (error) {
      failure = asApiError(error);
      // An outage or a rate limit would meet the next game too.
      if (isWorthRetrying(failure)) break;
    }
  }
  if (stored) announce(storedWords(stored));
  if (failure) throw failure;
}

/** Hears what other tabs have sent. The links to a member's games go when the member does. */
export function followSending(): void {
  otherTabs = new BroadcastChannel("surefoot.sent");
  otherTabs.onmessage = ({ data }) => tell(data);
  let before = me.peek();
  me.subscribe((player) => {
    if (before?.isMember && player?.id !== before.id) newlyStored.value = [];
    before = player;
  });
}
