import { formatTime } from "../../lib/format";
import { boardLike } from "../../play/device/customBoards";
import type { Game } from "../../play/game";

/** How a win on a custom board stands against the device's best on that shape. */
export function AgainstCustomBest({ game }: { game: Game }) {
  const best = boardLike(game)?.best;
  if (!best) return null;
  return (
    <p class="play-bests">
      {best.gameId === game.id ? (
        <b class="play-new-best">This device's best on this shape</b>
      ) : (
        `This device's best on this shape is ${formatTime(best.ms)}.`
      )}
    </p>
  );
}
