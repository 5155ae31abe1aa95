import { ensurePlayer } from "../api/session";
import { confirmReplacing } from "../play/confirmReplacing";

/** Makes sure that there is a player, and that they are willing to end any game under way. */
export async function readyToDeal(): Promise<boolean> {
  await ensurePlayer();
  return confirmReplacing();
}
