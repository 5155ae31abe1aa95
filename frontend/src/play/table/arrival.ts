/** What a player finds on coming to the play page. */

import { type Address, navigate } from "../../browser/navigation";
import { readStored } from "../../browser/storage";
import { PlayArrivalDocument, type PlayArrivalQuery } from "../../generated/api";
import { recordResult } from "../device/deviceBest";
import { offlineClock } from "../device/offlineClock";
import { anId, isVeiled, lastResult } from "../device/results";
import { type Game, isLive, ranOut, wasPlayed } from "../game";
import { insist, insistOnPlayer } from "../server/requests";
import { deal } from "./dealing";
import { absenceMs, clearTable, inTurn, isOffline, show, table } from "./table";
import { usualWish } from "./wishes";

/** After this long, whoever opens the page has come to play, and not to read their last result. */
const RESULT_STAYS_MS = 30 * 60 * 1000;

/** For a game dealt on another page. */
export function goAndPlay(game: Game): void {
  navigate("/");
  show(game);
}

/**
 * Resumes the live game. Without one it deals, unless the last result is still wanted.
 * `resumeOffline` puts the device's offline game on the table, and says whether there was one.
 */
export function arrive(
  how: Address["arrival"],
  resumeOffline?: () => Promise<boolean>,
): Promise<void> {
  // The table is drawn before the server answers, so what is not to stay must go at once.
  const left = table.peek()?.game.peek();
  const leftId = isOffline.peek() ? "" : left?.id;
  const resume = async () => offlineClock.peek() && resumeOffline?.();
  if (left && !isLive(left) && !awaitsItsPlayer(left, how)) clearTable();
  return inTurn(async () => {
    if (isOffline.peek()) return;
    const lastId = table.peek()?.id ?? leftId ?? readStored("last-game", anId);
    // With no online game since, the offline one need not wait for the server.
    if (lastId === "" && (await resume())) return;
    await insistOnPlayer();
    const found = await insist(PlayArrivalDocument, { last: lastId, hasLast: lastId !== "" });
    absenceMs.value = found.timeouts.absenceMs;
    if (found.last?.isYours) recordResult(found.last);
    else lastResult.value = "";
    const game = found.currentGame ?? (isStillWanted(found, how) ? found.last : null);
    if (game) show(game);
    else if (!(await resume())) await deal(usualWish());
  });
}

/** Whether an ended game has yet to tell its player something, or they came Back to see it. */
function awaitsItsPlayer(game: Game, how: Address["arrival"]): boolean {
  if (how === "pop") return true;
  return wasPlayed(game) && (isVeiled(game) || (ranOut(game) && lastResult.peek() !== game.id));
}

function isStillWanted({ last, today }: PlayArrivalQuery, how: Address["arrival"]): boolean {
  if (!last?.isYours || !last.endedAt || !today) return false;
  if (table.peek()?.id === last.id || awaitsItsPlayer(last, how)) return true;
  const isRecent = Date.parse(today.now) - Date.parse(last.endedAt) < RESULT_STAYS_MS;
  return how === "load" && wasPlayed(last) && isRecent;
}
