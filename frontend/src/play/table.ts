/**
 * Which game is on the table. It outlives the play page, so that reading the help in the middle
 * of a game does not count as leaving it.
 */

import { batch, computed, effect, signal } from "@preact/signals";
import { accepted, asApiError, newKey } from "../api/operation";
import { ensurePlayer, me } from "../api/session";
import { announce, type Move } from "../board";
import { PlayArrivalDocument, PlayCurrentGameDocument, PlayDealDocument } from "../generated/api";
import { readStored, writeStored } from "../lib/storage";
import { recordResult } from "./deviceBest";
import { FollowedGame } from "./followedGame";
import { type Game, isLive, ranOut } from "./game";
import { lastMode, lastSize } from "./preferences";
import { insist } from "./requests";
import { dealWords, lastGameWords } from "./words";

export const table = signal<FollowedGame | null>(null);
export const status = computed(() => table.value?.game.value.status);
/** True while the game on the table may be about to be replaced. */
export const busy = signal(false);
export const failure = signal<string | null>(null);
/** The game before this one, if it ran out while the player was away. */
export const missedEnding = signal<Game | null>(null);
/** A daily that was live when its member's session ended. It can still be resumed. */
export const strandedDaily = signal<Game | null>(null);
export const absenceMs = signal(0);

/** Set while a deal is on its way, with the first dig that was made meanwhile. */
let dealing: { dig?: Move } | null = null;
let lastTurn = Promise.resolve();
const otherTabs = new BroadcastChannel("surefoot.table");

/** Puts a game on the table, or updates the one that is there. */
export function show(game: Game): void {
  const shown = table.peek();
  if (shown?.id === game.id) {
    shown.take(game);
    return;
  }
  const followed = new FollowedGame(game);
  followed.watch();
  replaceWith(followed);
  writeStored("last-game", game.id);
  otherTabs.postMessage(game.id);
  announce(dealWords(game));
}

/** Resumes the live game. Without one it deals, unless an ended game is to be kept in view. */
export function arrive({ keepEnded }: { keepEnded: boolean }): Promise<void> {
  return inTurn(async () => {
    await ensurePlayer();
    const lastId = readStored("last-game", (id) => (typeof id === "string" ? id : ""));
    const found = await insist(PlayArrivalDocument, { last: lastId, hasLast: lastId !== "" });
    absenceMs.value = found.timeouts.absenceMs;
    if (found.currentGame) return show(found.currentGame);
    if (keepEnded && table.value) return;

    await deal();
    if (!found.last?.isYours) return;
    recordResult(found.last);
    if (!ranOut(found.last)) return;
    missedEnding.value = found.last;
    announce(lastGameWords(found.last));
  });
}

/** Deals in the last size and mode. The server gives up the live game, if there is one. */
export const dealNew = (): Promise<void> => inTurn(deal);

/** A quick player digs before the new board has come. That move is not for the old one. */
export function play(move: Move): void {
  if (!dealing) table.value?.play(move);
  else if (move.kind !== "flag") dealing.dig ??= { ...move, kind: "open" };
}

async function deal(): Promise<void> {
  const replaced = table.value;
  dealing = {};
  // Its ending would flash up just before the new board.
  replaced?.unwatch();
  try {
    const wish = { size: lastSize.value, mode: lastMode.value, key: newKey() };
    const { result } = await insist(PlayDealDocument, wish);
    // A refusal may come with a game: the daily that another device is playing.
    if (result.game) show(result.game);
    const { game } = accepted(result);
    const isLikeTheOld = game?.status === "READY" && game.size === replaced?.game.value.size;
    if (dealing.dig && isLikeTheOld) table.value?.play(dealing.dig);
  } finally {
    dealing = null;
    if (table.value === replaced) replaced?.watch();
  }
}

/** Runs after the tasks before it, so that of two quick choices the later one stands. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const turn: Promise<void> = lastTurn
    .then(() => {
      failure.value = null;
      return task();
    })
    .catch((error) => {
      failure.value = asApiError(error).message;
    })
    .then(() => {
      busy.value = lastTurn !== turn;
    });
  lastTurn = turn;
  busy.value = true;
  return turn;
}

function replaceWith(followed: FollowedGame | null): void {
  table.peek()?.unwatch();
  table.peek()?.queue.clear();
  batch(() => {
    table.value = followed;
    missedEnding.value = null;
    failure.value = null;
  });
}

/** Looks for a game that another tab or device has dealt. If it fails, the ended one stays. */
async function followOthers(): Promise<void> {
  const shown = table.peek();
  if (!shown) return;
  const found = await insist(PlayCurrentGameDocument).catch(() => null);
  if (found?.currentGame && table.peek() === shown) show(found.currentGame);
}

const playerId = computed(() => me.value?.id);

playerId.subscribe(() => {
  const left = table.peek()?.game.peek();
  if (me.peek()?.isMember) strandedDaily.value = null;
  else if (left?.mode === "DAILY" && isLive(left)) strandedDaily.value = left;
  replaceWith(null);
});

// A deal made elsewhere gives this game up.
effect(() => {
  if (status.value === "GAVE_UP") void followOthers();
});

otherTabs.onmessage = ({ data: id }) => {
  if (id !== table.value?.id) void followOthers();
};

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && table.value && !isLive(table.value.game.value)) void followOthers();
});
