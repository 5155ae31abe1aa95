import { send, subscribe } from "../../api/socket";
import {
  PlayChangesDocument,
  PlayChordDocument,
  PlayClockDocument,
  PlayFlagDocument,
  PlayGiveUpDocument,
  PlayIdleDocument,
  PlayOpenDocument,
} from "../../generated/api";
import type { GameSource } from "../following/source";
import { insist } from "./requests";
import { outboxOf } from "./unsentMoves";

/** The games that the server keeps. Everything goes by the one socket, and so stays in order. */
export const serverSource: GameSource = {
  async move(game, move, key) {
    const at = { game, x: move.x, y: move.y, key };
    if (move.kind === "flag") return (await send(PlayFlagDocument, { ...at, on: move.on })).result;
    return (await send(move.kind === "open" ? PlayOpenDocument : PlayChordDocument, at)).result;
  },

  async giveUp(game) {
    return (await insist(PlayGiveUpDocument, { game })).result;
  },

  // Holding these subscriptions is also what tells the server that the player is still here.
  watch(game, watcher) {
    const stops = [
      subscribe(
        PlayChangesDocument,
        { game },
        { next: (got) => watcher.onGame(got.gameElsewhere) },
      ),
      subscribe(PlayClockDocument, { game }, { next: (got) => watcher.onClock(got.clock) }),
      subscribe(PlayIdleDocument, { game }, { next: (got) => watcher.onIdle(got.idleTimeout) }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  },

  outboxOf,
};
