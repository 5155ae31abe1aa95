/** The way into offline play. The first page holds none of this folder. */

import { computed, effect, untracked } from "@preact/signals";
import { identity } from "../api/session";
import { connection } from "../api/socket";
import { address, navigate } from "../browser/navigation";
import { offlineClock } from "../play/device/offlineClock";
import { offlinePlay } from "../play/table/offlinePlay";
import { busy, table } from "../play/table/table";
import { chore } from "./chore";
import { dealNext, playOffline, problem, putOnTable, resume } from "./dealing";
import { OfflineNotices } from "./OfflineNotices";
import { OfflineOffer } from "./OfflineOffer";
import { OfflineOutcome, OfflineStatus } from "./OfflineStatus";
import { refill } from "./refilling";
import { watchForLeftGames } from "./returning";
import { followSending, newlyStored, sendWaiting } from "./sending";
import { liveGameOn } from "./shelf";
import { followShelf, shelf } from "./storage";
import "./offline.css";

/** Keeps the stock full and sends ended games, from now on. A second call does nothing. */
export function keepOffline(): void {
  if (offlinePlay.peek()) return;
  followShelf();
  followSending();
  keepTableInStep();
  watchForLeftGames();
  doChoresWhileOnline();
  followLinksToPlay();
  dropNoticeAtRecords();
  offlinePlay.value = {
    resume,
    dealNext,
    Offer: OfflineOffer,
    Notices: OfflineNotices,
    Status: OfflineStatus,
    Outcome: OfflineOutcome,
  };
}

function doChoresWhileOnline(): void {
  const isOnline = () => connection.peek() === "online";
  const refillSoon = chore("refill", refill, isOnline);
  const sendSoon = chore("send", sendWaiting, isOnline);
  const lastWaiting = computed(() => shelf.value?.waiting.at(-1)?.id);
  connection.subscribe((state) => {
    if (state !== "online") return;
    problem.value = null;
    refillSoon();
  });
  effect(() => {
    const isReady = connection.value === "online" && identity.value !== undefined;
    if (isReady && lastWaiting.value) untracked(sendSoon);
  });
}

/** A page that needs the server links to `/?offline`, so that one press is enough there too. */
function followLinksToPlay(): void {
  address.subscribe(({ path, query }) => {
    if (path !== "/" || !query.has("offline")) return;
    queueMicrotask(() => {
      navigate("/", { replace: true });
      if (connection.peek() !== "online") void playOffline();
    });
  });
}

/** Whoever opens Records, by any link, needs no more telling that their games are there. */
function dropNoticeAtRecords(): void {
  address.subscribe(({ path }) => {
    if (path === "/records") newlyStored.value = [];
  });
}

/** Follows a deal in another tab, and keeps true the note of a game to resume. */
function keepTableInStep(): void {
  shelf.subscribe((now) => {
    if (!now) return;
    const game = liveGameOn(now);
    const shown = table.peek();
    // A browser that is killed can lose the latest of localStorage, and keep the shelf.
    if (game && !offlineClock.peek())
      offlineClock.value = { game: game.id, elapsedMs: game.elapsedMs };
    // Its result has been seen, so the next visit has nothing to resume.
    if (!game && shown?.id === offlineClock.peek()?.game) offlineClock.value = null;
    if (game && shown?.isOffline && shown.id !== game.id && !busy.peek()) putOnTable(game);
  });
}
