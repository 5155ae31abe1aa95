/** Putting a new game on the table. */

import { batch, signal } from "@preact/signals";
import { accepted } from "../../api/operation";
import type { Move } from "../../board";
import { PlayDealCustomDocument, PlayDealDocument, RetryDocument } from "../../generated/api";
import { newKey } from "../../lib/newKey";
import { noteCustomDeal } from "../device/customBoards";
import type { Answer } from "../following/source";
import type { Game } from "../game";
import { insist } from "../server/requests";
import { inTurn, show, table } from "./table";
import { isDugLike, usualWish, type Wish } from "./wishes";

/**
 * The deal that is on its way. If its board waits for a first dig, and will lie just where the old
 * one does, a quick player may make that dig already.
 */
export const coming = signal<{ wish: Wish; takesDig: boolean; dig?: Move } | null>(null);

/** The server gives up the live game, if there is one. A double press deals once. */
export async function dealNew(wish: Wish): Promise<void> {
  if (JSON.stringify(wish) === JSON.stringify(coming.peek()?.wish)) return;
  const shown = table.peek()?.game.peek();
  coming.value = { wish, takesDig: shown !== undefined && isDugLike(wish, shown) };
  // A change of player clears the table, and the new one is dealt a board of their own.
  await inTurn(() => deal(wish, () => !shown || table.peek() !== null));
}

export function digAhead(move: Move): void {
  const next = coming.peek();
  if (next?.takesDig && !next.dig && move.kind === "open") coming.value = { ...next, dig: move };
}

export function finishAsPractice({ id }: Game): Promise<void> {
  return inTurn(async () => {
    if (table.peek()?.id !== id) return;
    place((await insist(RetryDocument, { game: id, from: "END", key: newKey() })).retry);
  });
}

/** For a task that already has its turn. */
export async function deal(wish: Wish, isWanted = () => true): Promise<void> {
  const replaced = table.peek();
  // Its ending would flash up just before the new board.
  replaced?.unwatch();
  const isLatest = () => coming.peek()?.wish === wish;
  try {
    const result = await ask(wish);
    if (!isWanted()) return;
    batch(() => {
      const dig = isLatest() && coming.peek()?.dig;
      if (isLatest()) coming.value = null;
      place(result);
      if (dig && result.game?.status === "READY") table.peek()?.play(dig);
    });
  } finally {
    if (isLatest()) coming.value = null;
    if (table.peek() === replaced) replaced?.watch();
  }
}

async function ask(wish: Wish): Promise<Answer> {
  const key = newKey();
  if ("size" in wish) return (await insist(PlayDealDocument, { ...wish, key })).result;
  const { result } = await insist(PlayDealCustomDocument, { ...wish, key });
  if (result.game && !result.refusal) noteCustomDeal(result.game);
  // A pasted board may be too small or too dense for the server to deal its like.
  return result.refusal?.code === "INVALID_INPUT" ? ask(usualWish()) : result;
}

function place(result: Answer): void {
  // A refusal may come with a game: the attempt that another device is playing.
  if (result.game) show(result.game);
  accepted(result);
}
