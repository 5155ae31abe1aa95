import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import {
  type PlayGameFragment,
  PlayOnDocument,
  RetryDocument,
  type RetryPoint,
} from "../../generated/api";
import { useDealing } from "../server/useDealing";
import { readyToDeal } from "./confirmReplacing";

/** A named point of a game, or how many of its clicks to keep. */
type From = RetryPoint | number;

async function dealAgain(game: string, from: From, key: string) {
  return typeof from === "number"
    ? (await request(PlayOnDocument, { game, afterClicks: from, key })).playOn
    : (await request(RetryDocument, { game, from, key })).retry;
}

/** Deals an ended game's board again, once the player is willing to end any game under way. */
export function useRetry(gameId: string, onDealt: (game: PlayGameFragment) => void) {
  const { deal, delay } = useDealing();
  const { run, busy, error } = useAction(async (from: From) => {
    if (!(await readyToDeal())) return;
    const { game } = await deal((key) => dealAgain(gameId, from, key));
    if (game) onDealt(game);
  });
  return { run, busy, error: error ?? delay };
}
