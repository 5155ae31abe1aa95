/** When a tab on an old release loads the new one: only at a moment when nothing would be lost. */

import { liveGameId } from "../api/activity";
import { unsaved } from "../api/session";
import { connection } from "../api/socket";
import { steadyNow } from "../browser/steadyTime";
import { imports } from "../importing/importReplays";
import { traitsOf } from "../lib/traits";
import { offlineClock } from "../play/device/offlineClock";
import { isLive } from "../play/game";
import { busy, strandedAttempt, table } from "../play/table/table";

const LOOK_EVERY_MS = 10_000;
/** The player may only have glanced at another window. It also keeps reloads apart. */
const AWAY_MS = 60_000;
/** The play page itself drops a result of this age when it is loaded. */
const AWAY_FROM_RESULT_MS = 30 * 60 * 1000;
/** Pages that hold no form, puzzle or drill. */
const ONLY_READ = /^\/($|today|best|week|member|help|settings)/;

/** In any tab. The board that the play page deals unasked does not count until it is touched. */
function isGameUnderWay(): boolean {
  const here = table.peek()?.progress;
  const anywhere = liveGameId.peek();
  if (offlineClock.peek() || (anywhere !== null && anywhere !== here?.id)) return true;
  return !!here && isLive(here) && (here.moves > 0 || traitsOf(here.mode).isAttempt);
}

function isAnythingPending(): boolean {
  const { recoveryCode, apiToken } = unsaved.peek();
  const isSending = busy.peek() || imports.waiting.peek().length > 0;
  return isSending || !!(strandedAttempt.peek() || recoveryCode || apiToken);
}

const isAtRest = () => connection.peek() === "online" && !isGameUnderWay() && !isAnythingPending();

function mayReloadAfter(awayMs: number): boolean {
  const game = table.peek()?.game.peek();
  const showsResult = location.pathname === "/" && game && !isLive(game);
  return (
    awayMs >= (showsResult ? AWAY_FROM_RESULT_MS : AWAY_MS) &&
    ONLY_READ.test(location.pathname) &&
    !document.querySelector("dialog[open], form") &&
    isAtRest()
  );
}

export function renewWhenSafe(isOutdated: () => boolean): void {
  // The player is leaving the page anyway, so the browser may follow the link, and not the app.
  function leaveToBrowser(event: MouseEvent) {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>(".site-header a");
    const isLeaving = link && link.pathname !== location.pathname;
    if (isLeaving && isOutdated() && isAtRest()) event.stopPropagation();
  }

  let hiddenAt = document.hidden ? steadyNow() : undefined;
  // A phone runs no timer for a hidden app, so the moment of coming back counts too.
  function look() {
    const awayMs = steadyNow() - (hiddenAt ?? Number.POSITIVE_INFINITY);
    hiddenAt = document.hidden ? (hiddenAt ?? steadyNow()) : undefined;
    if (isOutdated() && mayReloadAfter(awayMs)) location.reload();
  }

  addEventListener("click", leaveToBrowser, { capture: true });
  document.addEventListener("visibilitychange", look);
  setInterval(look, LOOK_EVERY_MS);
}
