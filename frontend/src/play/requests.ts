/** The play page's requests. All go by the socket, which keeps deals and moves in order. */

import { ApiError } from "../api/operation";
import { ensurePlayer } from "../api/session";
import { send } from "../api/socket";
import type { Move } from "../board";
import { PlayChordDocument, PlayFlagDocument, PlayOpenDocument } from "../generated/api";
import type { Answer } from "./queue";

export async function sendMove(game: string, move: Move, key: string): Promise<Answer> {
  const at = { game, x: move.x, y: move.y, key };
  if (move.kind === "flag") return (await send(PlayFlagDocument, { ...at, on: move.on })).result;
  return (await send(move.kind === "open" ? PlayOpenDocument : PlayChordDocument, at)).result;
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
    await ensurePlayer();
  }
};
