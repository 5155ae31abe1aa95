/** What a player finds on coming to the play page. */

import type { Address } from "../app/navigation";
import { PlayArrivalDocument, type PlayArrivalQuery } from "../generated/api";
import { readStored } from "../lib/storage";
import { deal } from "./dealing";
import { recordResult } from "./deviceBest";
import { ranOut, wasPlayed } from "./game";
import { insist, insistOnPlayer } from "./requests";
import { anId, lastResult, lastResultInThisTab } from "./results";
import { absenceMs, inTurn, show, table } from "./table";
import { usualWish } from "./wishes";

/** After this long, whoever opens the page has come to play, and not to read their last result. */
const RESULT_STAYS_MS = 30 * 60 * 1000;

/** Resumes the live game. Without one it deals, unless the last result is still wanted. */
export function arrive(how: Address["arrival"]): Promise<void> {
  // Read at once: the game on the table is drawn, and so seen, before the server answers.
  const seenId = (table.peek() ? lastResultInThisTab : lastResult).peek();
  return inTurn(async () => {
    await insistOnPlayer();
    const lastId = table.peek()?.id ?? readStored("last-game", anId);
    const found = await insist(PlayArrivalDocument, { last: lastId, hasLast: lastId !== "" });
    absenceMs.value = found.timeouts.absenceMs;
    if (found.last?.isYours) recordResult(found.last);
    else lastResult.value = "";
    const game = found.currentGame ?? (isStillWanted(found, how, seenId) ? found.last : null);
    if (game) show(game);
    else await deal(usualWish());
  });
}

function isStillWanted(
  { last, today }: PlayArrivalQuery,
  how: Address["arrival"],
  seenId: string,
): boolean {
  if (!last?.isYours || !last.endedAt || !today) return false;
  if (how === "pop") return true;
  if (!wasPlayed(last)) return false;
  if (ranOut(last) && last.id !== seenId) return true;
  return how === "load" && Date.parse(today.now) - Date.parse(last.endedAt) < RESULT_STAYS_MS;
}
