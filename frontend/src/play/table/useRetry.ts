import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { type PlayGameFragment, RetryDocument, type RetryPoint } from "../../generated/api";
import { useDealing } from "../server/useDealing";
import { readyToDeal } from "./confirmReplacing";

/** Deals an ended game's board again, once the player is willing to end any game under way. */
export function useRetry(gameId: string, onDealt: (game: PlayGameFragment) => void) {
  const { deal, delay } = useDealing();
  const { run, busy, error } = useAction(async (from: RetryPoint) => {
    if (!(await readyToDeal())) return;
    const { game } = await deal(
      async (key) => (await request(RetryDocument, { game: gameId, from, key })).retry,
    );
    if (game) onDealt(game);
  });
  return { run, busy, error: error ?? delay };
}
