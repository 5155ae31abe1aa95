import type { Best } from "../../play/device/deviceBest";
import type { Game } from "../../play/game";

/**
 * Whose best time a win has beaten. `ownMs` is the player's best on any device, this win included,
 * and null while the server cannot be asked.
 */
export function whoseBest(
  win: Pick<Game, "id" | "elapsedMs">,
  device: Best | undefined,
  ownMs: number | null,
): string | null {
  const isDevices = device?.gameId === win.id;
  const onlyTies = !isDevices && device?.ms === win.elapsedMs;
  if (ownMs === win.elapsedMs && !onlyTies) return "Your new best!";
  return isDevices ? "New best on this device" : null;
}
