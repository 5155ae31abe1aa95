/** Requests that outlast a lost connection. The socket keeps them in order with the moves. */

import { signal } from "@preact/signals";
import { ApiError } from "../../api/operation";
import { ensurePlayer } from "../../api/session";
import { connection, send } from "../../api/socket";

const PASSING = ["CONNECTION_LOST", "UNAVAILABLE"];
const RETRY_MS = 1000;

/** While it is true, whatever waits here fails, so that an offline game need not queue behind it. */
export const isImpatient = signal(false);

function patiently<T>(outcome: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = isImpatient.subscribe((is) => is && reject(new ApiError("DROPPED", "")));
    outcome.then(resolve, reject).finally(stop);
  });
}

async function socketIsOpen(): Promise<void> {
  let stop = () => {};
  await new Promise((resolve) => {
    stop = connection.subscribe((state) => state === "online" && resolve(state));
  });
  stop();
}

/** Makes sure that there is a player, however long the server stays out of reach. */
export async function insistOnPlayer(): Promise<void> {
  for (;;) {
    try {
      await patiently(ensurePlayer());
      return;
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.code))) throw error;
    }
    await patiently(new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
  }
}

/** Sends again after each lost connection, so it is only for what is safe to repeat. */
export const insist: typeof send = async (operation, ...variables) => {
  for (;;) {
    try {
      // The socket would hold the request for its next link, even after it has been dropped here.
      if (connection.peek() !== "online") await patiently(socketIsOpen());
      return await patiently(send(operation, ...variables));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "CONNECTION_LOST")) throw error;
    }
    // The connection may have gone because the session ended.
    await insistOnPlayer();
  }
};
