/** When a tab on an old release loads the new one: only at a moment when nothing would be lost. */

import { liveGameId } from "../api/activity";
import { unsaved } from "../api/session";
import { connection } from "../api/socket";
import { steadyNow } from "../browser/steadyTime";
import { imports } from "../importing/importReplays";
import { traitsOf } from "../lib/traits";
import { isLive } from "../play/game";
import { busy, strandedAttempt, table } from "../play/table/table";

const LOOK_EVERY_MS = 10_000;
/** The player may only have glanced at another window. It also keeps reloads apart. */
const AWAY_MS = 60_000;
/** The play page itself drops a result of this age when it is loaded. */
const AWAY_FROM_RESULT_MS = 30 * 60 * 1000;
/** Pages that hold no form, puzzle or drill. */
const ONLY_READ = /^\/($|today|best|week|member|help|settings)/;

/** No game is under way, here or in any other tab, and nothing waits to be saved or sent. */
function isAtRest(): boolean {
  const followed = table.peek();
  const game = followed?.game.peek();
  const isUnderWay =
    followed &&
    game &&
    isLive(game) &&
    (followed.progress.moves > 0 || traitsOf(game.mode).isAttempt);
  const elsewhere = liveGameId.peek();
  const { recoveryCode, apiToken } = unsaved.peek();
  return (
    connection.peek() === "online" &&
    !isUnderWay &&
    imports.waiting.peek().length === 0 &&
    (elsewhere === null || elsewhere === game?.id) &&
    !(busy.peek() || strandedAttempt.peek() || recoveryCode || apiToken)
  );
}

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
