/** Taking a place in a match, and spending the attempt. */

import { request } from "../api/http";
import { accepted } from "../api/operation";
import { ensurePlayer } from "../api/session";
import { storedSignal } from "../browser/storage";
import {
  DealMatchDocument,
  type DealMatchMutationVariables,
  JoinMatchDocument,
} from "../generated/api";
import { rememberMatch } from "../play/device/lastMatch";
import type { Game } from "../play/game";
import { useDealing } from "../play/server/useDealing";

/** The name that this device's guest last played under. */
export const guestName = storedSignal("guest-name", (stored) =>
  typeof stored === "string" ? stored : "",
);

/** Spends nothing. `name` is for a guest. */
export async function takePlace(match: string, name: string | null): Promise<void> {
  await ensurePlayer();
  accepted((await request(JoinMatchDocument, { match, name })).result);
  rememberMatch(match);
}

const LONGEST_WAIT_MS = 1000;

/** The process that deals a race may reach its start a moment after the one that told of it. */
async function askForDeal(wish: DealMatchMutationVariables) {
  for (;;) {
    const { result } = await request(DealMatchDocument, wish);
    const waitMs = result.refusal?.code === "NOT_ALLOWED" && result.refusal.retryAfterMs;
    if (!waitMs) return result;
    await new Promise((resolve) => setTimeout(resolve, Math.min(waitMs, LONGEST_WAIT_MS)));
  }
}

/** `deal` throws a refusal. A guest who has no place yet gives it a name. */
export function useMatchDeal(match: string, onDealt: (game: Game) => void) {
  const { deal, delay } = useDealing();
  async function dealMatch(name: string | null = null): Promise<void> {
    const { game } = await deal((key) => askForDeal({ match, name, key }));
    if (!game) return;
    rememberMatch(match);
    onDealt(game);
  }
  return { deal: dealMatch, delay };
}
