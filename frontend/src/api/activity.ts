/** What the player is doing on any device. Following it does not count as being at the board. */

import { signal } from "@preact/signals";
import { ActivityDocument } from "../generated/api";
import { askAgain } from "./freshness";
import { identity } from "./session";
import { subscribe, whenBackOnline } from "./socket";

/** The player's live game: null if there is none, and undefined until the server has said. */
export const liveGameId = signal<string | null | undefined>(undefined);

let stop = () => {};

function follow() {
  stop();
  stop = subscribe(
    ActivityDocument,
    {},
    {
      next({ activity }) {
        liveGameId.value = activity.liveGame;
        // The first message too: a game may have ended between a page's query and this.
        askAgain();
      },
      error: followOnNextSocket,
      complete: followOnNextSocket,
    },
  );
}

/** A socket that was opened just as the cookie changed is refused, and then replaced. */
function followOnNextSocket() {
  stop = whenBackOnline(follow);
}

/** Holds the tab's one subscription, for whoever is playing. */
export function followActivity(): void {
  identity.subscribe((player) => {
    stop();
    liveGameId.value = player === null ? null : undefined;
    if (player) follow();
  });
}
