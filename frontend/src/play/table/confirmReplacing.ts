/** The questions that keep a slip from costing a game. */

import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { ensurePlayer } from "../../api/session";
import { PlayCurrentGameDocument, PlayGiveUpDocument } from "../../generated/api";
import { traitsOf } from "../../lib/traits";
import { confirm } from "../../ui/confirm";
import { noQuestion } from "../device/preferences";
import { type Game, isLive, isWellUnderWay } from "../game";

const KEEP_PLAYING = { cancel: "Keep playing", danger: true };

export async function mayEnd(game: Game, action: "Give up" | "Start a new game"): Promise<boolean> {
  if (!isLive(game)) return true;
  if (traitsOf(game.mode).isAttempt) {
    return confirm({
      title: game.mode === "MATCH" ? "Give up this match?" : "Give up today's deal?",
      message: "This is your one attempt at this board. It will count as unsolved.",
      action: "Give up",
      ...KEEP_PLAYING,
    });
  }
  if (!isWellUnderWay(game) || (action === "Start a new game" && noQuestion.value)) return true;
  return confirm({
    title: "End this game?",
    message: "Your game is well under way. It will end unsolved.",
    action,
    ...KEEP_PLAYING,
  });
}

/** For the deal of an attempt. One that is live stays: the server returns it, or refuses the deal. */
export async function mayDealOverCurrentGame(): Promise<boolean> {
  const { currentGame: game } = await request(PlayCurrentGameDocument);
  return !game || traitsOf(game.mode).isAttempt || mayEnd(game, "Start a new game");
}

/**
 * Makes sure that there is a player, and that they are willing to end any game under way.
 * A live attempt would refuse the deal, so it is given up.
 */
export async function readyToDeal(): Promise<boolean> {
  await ensurePlayer();
  const { currentGame: game } = await request(PlayCurrentGameDocument);
  if (!game) return true;
  if (!(await mayEnd(game, "Start a new game"))) return false;
  if (traitsOf(game.mode).isAttempt) {
    const { result } = await request(PlayGiveUpDocument, { game: game.id });
    if (result.refusal?.code !== "GAME_OVER") accepted(result);
  }
  return true;
}
