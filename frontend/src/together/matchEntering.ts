/** Taking a place in a match, and spending the attempt. */

import { request } from "../api/http";
import { accepted } from "../api/operation";
import { ensurePlayer } from "../api/session";
import { storedSignal } from "../browser/storage";
import { DealMatchDocument, JoinMatchDocument } from "../generated/api";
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
}

/** `deal` throws a refusal. A guest who has no place yet gives it a name. */
export function useMatchDeal(match: string, onDealt: (game: Game) => void) {
  const { deal, delay } = useDealing();
  async function dealMatch(name: string | null = null): Promise<void> {
    const { game } = await deal(
      async (key) => (await request(DealMatchDocument, { match, name, key })).result,
    );
    if (game) onDealt(game);
  }
  return { deal: dealMatch, delay };
}
