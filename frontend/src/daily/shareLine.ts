import type { AttemptFragment } from "../generated/api";
import { formatTime, plural } from "../lib/format";
import { SIZE_LABELS } from "../lib/labels";

/** A result to paste to friends. It says nothing of the board, not even how far a loser got. */
export function shareLine(game: AttemptFragment, run: number, origin: string): string {
  const board = `Surefoot ${game.day} ${game.size ? SIZE_LABELS[game.size] : ""}`;
  const parts = [
    game.status === "WON"
      ? `solved in ${formatTime(game.elapsedMs)}, ${plural(game.moves, "move")}`
      : "not solved",
    game.bestTime && `rank ${game.bestTime.rank}`,
    game.bestTime?.dealtAgain && "second deal",
    game.bestTime?.tooFast && "marked very fast",
    run > 1 && `${run}-day run`,
  ];
  return `${board}: ${parts.filter(Boolean).join(", ")}. ${origin}/today`;
}
