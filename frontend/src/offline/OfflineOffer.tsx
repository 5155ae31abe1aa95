import { useLayoutEffect } from "preact/hooks";
import { connection } from "../api/socket";
import { announce } from "../browser/announce";
import { hasUnsentMoves } from "../play/server/unsentMoves";
import type { OfferProps } from "../play/table/offlinePlay";
import { isOffline } from "../play/table/table";
import { ErrorNotice } from "../ui/Async";
import { playOffline, problem } from "./dealing";
import { canPlayFrom } from "./shelf";
import { shelf } from "./storage";
import { offerWords } from "./words";

/** The one button. It stands in a notice, or alone on a page that has no game to show. */
export function OfflineOffer({ onDealt, isAlone }: OfferProps) {
  const canPlay = shelf.value !== null && canPlayFrom(shelf.value);
  useLayoutEffect(() => (canPlay ? announce("You can play offline.") : undefined), [canPlay]);
  // A first visit on a slow line has no boards yet, and nothing to be told.
  if (!canPlay && connection.value !== "offline") return null;

  const play = () => playOffline().then(() => isOffline.peek() && onDealt());
  const button = (
    <button type="button" class={`button primary ${isAlone ? "" : "small"}`} onClick={play}>
      Play offline
    </button>
  );
  if (!isAlone) return button;
  const words = offerWords(shelf.value);
  return (
    <div class="offline-offer">
      {button}
      {problem.value ? (
        <ErrorNotice error={{ message: problem.value }} />
      ) : (
        <p key={words}>{words}</p>
      )}
      {hasUnsentMoves() && (
        <p class="notice warn">
          Your last online game has moves that are not sent yet. They are kept, and sent if the
          connection returns before that game runs out.
        </p>
      )}
    </div>
  );
}
