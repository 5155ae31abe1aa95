/** Requests that outlast a lost connection. The socket keeps them in order with the moves. */

import { ApiError } from "../../api/operation";
import { ensurePlayer } from "../../api/session";
import { send } from "../../api/socket";

const PASSING = ["CONNECTION_LOST", "UNAVAILABLE"];
const RETRY_MS = 1000;

/** Makes sure that there is a player, however long the server stays out of reach. */
export async function insistOnPlayer(): Promise<void> {
  for (;;) {
    try {
      await ensurePlayer();
      return;
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.code))) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Sends again after each lost connection, so it is only for what is safe to repeat. */
export const insist: typeof send = async (operation, ...variables) => {
  for (;;) {
    try {
      return await send(operation, ...variables);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "CONNECTION_LOST")) throw error;
    }
    // The connection may have gone because the session ended.
    await insistOnPlayer();
  }
};
