/** Putting an offline game on the table, and going back to the server for the next. */

import { signal } from "@preact/signals";
import { ApiError, asApiError } from "../api/operation";
import { connection } from "../api/socket";
import { announce } from "../browser/announce";
import { steadyNow } from "../browser/steadyTime";
import type { Size } from "../generated/api";
import { SIZES } from "../lib/labels";
import { traitsOf } from "../lib/traits";
import { recordResult } from "../play/device/deviceBest";
import { offlineClock } from "../play/device/offlineClock";
import { lastSize } from "../play/device/preferences";
import type { FollowedGame } from "../play/following/followedGame";
import { isLive, wasPlayed } from "../play/game";
import { isImpatient } from "../play/server/requests";
import { offlineSince } from "../play/table/outages";
import { absenceMs, inTurn, show, table } from "../play/table/table";
import { confirm } from "../ui/confirm";
import { type OfflineGame, viewOf } from "./game";
import { dealOnline } from "./returning";
import { canPlayFrom, dealt, liveGameOn, replaced, type Shelf } from "./shelf";
import { OfflineSource } from "./source";
import { changeShelf, readShelf } from "./storage";
import { emptyStockWords, lowStockWords, nounOf, otherSizeWords } from "./words";

/** Why the last deal gave no board, or not the one that was asked for. */
export const problem = signal<string | null>(null);

const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export function putOnTable(game: OfflineGame): void {
  if (game.status === "PLAYING" && offlineClock.peek()?.game !== game.id) {
    offlineClock.value = { game: game.id, elapsedMs: game.elapsedMs };
  }
  const source = new OfflineSource(game);
  show(source.view(game), source);
}

/** Shows the game that was live when the app was closed, and says whether there was one. */
export async function resume(): Promise<boolean> {
  const shelf = await readShelf().catch(() => null);
  const game = shelf?.game;
  const wasLeft = game?.status === "PLAYING" || game?.id === offlineClock.peek()?.game;
  if (shelf && !liveGameOn(shelf)) offlineClock.value = null;
  if (!game || !wasLeft) return false;
  putOnTable(game);
  // The page may have been closed between the winning move and its result.
  recordResult(viewOf(game));
  return true;
}

let isDealing = false;

/** Runs one deal at a time, so that a double press takes one board. */
async function dealing(task: () => Promise<void>): Promise<void> {
  if (isDealing) return;
  isDealing = true;
  problem.value = null;
  try {
    await task();
  } catch (error) {
    problem.value = asApiError(error).message;
  } finally {
    isDealing = false;
  }
}

/** Goes ahead of whatever the table is waiting for from the server. */
async function begin(shelf: Shelf, game: OfflineGame): Promise<void> {
  isImpatient.value = true;
  await inTurn(async () => {
    isImpatient.value = false;
    putOnTable(game);
  });
  const warning = game.size && lowStockWords(shelf, game.size);
  if (warning) announce(warning);
}

/** Goes on with the live offline game, or deals one: in the last size, if any of those is left. */
export function playOffline(): Promise<void> {
  return dealing(async () => {
    const wanted = lastSize.peek();
    const before = await readShelf();
    const size = [wanted, ...SIZES].find((size) => before.stock[size].length > 0) ?? wanted;
    if (canPlayFrom(before) && !(await mayLeave(table.peek()))) return;
    const id = newId();
    const shelf = await changeShelf((shelf) => dealt(shelf, size, id));
    const game = liveGameOn(shelf);
    if (!game) throw new ApiError("NO_BOARDS", emptyStockWords(shelf, size));
    await begin(shelf, game);
    if (game.id === id && size !== wanted) problem.value = otherSizeWords(wanted, size);
  });
}

/** The server keeps an online game only for so long. After that there is nothing to ask about. */
async function mayLeave(shown: FollowedGame | null): Promise<boolean> {
  if (!shown || shown.isOffline || !isLive(shown.progress) || !wasPlayed(shown.progress))
    return true;
  if (steadyNow() > (offlineSince.peek() ?? steadyNow()) + absenceMs.peek()) return true;
  const game = shown.progress;
  const stake = traitsOf(game.mode).isAttempt ? "your one attempt ends" : "it ends";
  return confirm({
    title: `Leave your ${nounOf(game)}?`,
    message: `If the connection returns in time, your moves are sent and you can go back to it. If not, ${stake} unsolved.`,
    action: "Leave it",
    cancel: "Keep waiting",
    danger: true,
  });
}

/** Ends the offline game on the table. The next is an online one if the server can be reached. */
export async function dealNext(shown: FollowedGame, size: Size): Promise<void> {
  const atMs = Math.round(shown.progress.elapsedMs);
  const end = (shelf: Shelf) => replaced(shelf, shown.id, atMs);
  if (connection.peek() === "online") {
    // Its ending would flash up just before the new board.
    shown.unwatch();
    await dealing(async () => void (await changeShelf(end)));
    await dealOnline(size);
  } else {
    await dealing(async () => {
      shown.unwatch();
      const id = newId();
      // With no board to follow it, the game goes on.
      const shelf = await changeShelf((shelf) =>
        shelf.stock[size].length > 0 ? dealt(end(shelf), size, id) : shelf,
      );
      const game = liveGameOn(shelf);
      if (game && game.id !== shown.id) await begin(shelf, game);
      else problem.value = emptyStockWords(shelf, size);
    });
  }
  if (table.peek() === shown) shown.watch();
}
