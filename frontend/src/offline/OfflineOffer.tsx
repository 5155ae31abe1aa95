import { useLayoutEffect } from "preact/hooks";
import { announce } from "../browser/announce";
import { SIZES } from "../lib/labels";
import { hasUnsentMoves } from "../play/server/unsentMoves";
import type { OfferProps } from "../play/table/offlinePlay";
import { isOffline } from "../play/table/table";
import { ErrorNotice } from "../ui/Async";
import { playOffline, problem } from "./dealing";
import { liveGameOn } from "./shelf";
import { shelf } from "./storage";

/** The one button. It stands in a notice, or alone on a page that has no game to show. */
export function OfflineOffer({ onDealt, isAlone }: OfferProps) {
  useLayoutEffect(() => announce("You can play offline."), []);
  const play = () => playOffline().then(() => isOffline.peek() && onDealt());
  const button = (
    <button type="button" class={`button primary ${isAlone ? "" : "small"}`} onClick={play}>
      Play offline
    </button>
  );
  if (!isAlone) return button;
  return (
    <div class="offline-offer">
      {button}
      {problem.value ? <ErrorNotice error={{ message: problem.value }} /> : <p>{promise()}</p>}
      {hasUnsentMoves() && (
        <p class="notice warn">
          Your last online game has moves that are not sent yet. They are kept, and sent if the
          connection returns before that game runs out.
        </p>
      )}
    </div>
  );
}

function promise(): string {
  const kept = shelf.value;
  if (kept && liveGameOn(kept)) return "Your offline game is waiting, just as you left it.";
  if (kept && SIZES.every((size) => kept.stock[size].length === 0)) {
    return "No boards are on this device. Go online once to get some.";
  }
  return "A no-guess board from this device. It gets its review when you are back online.";
}
