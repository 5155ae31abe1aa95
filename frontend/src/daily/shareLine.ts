/** Results to paste into a chat. They tell nothing of the board, and never link to the game. */

import type { Grade, Size, Status } from "../generated/api";
import { formatDay, formatDuration, formatTime } from "../lib/format";
import { SIZE_LABELS, STATUS_LABELS, withGrade } from "../lib/labels";
import { hill, type Mark, progressAt } from "./shareLinePicture";

interface Attempt {
  status: Status;
  elapsedMs: number;
  trail?: readonly Mark[] | null;
  dealtAgain?: boolean;
}

interface Placing {
  rank?: number | null;
  dealtAgain?: boolean;
  tooFast?: boolean;
}

interface Daily extends Attempt {
  day: string | null;
  size: Size | null;
  bestTime: Placing | null;
}

const joined = (parts: unknown[], separator: string) => parts.filter(Boolean).join(separator);

function outcome({ status, elapsedMs, trail }: Attempt): string {
  if (status === "WON") return `Solved in ${formatTime(elapsedMs)}`;
  // Rounded down, since only a win is 100%.
  const cleared = trail && `, ${Math.floor(progressAt(trail, elapsedMs) * 100 + 1e-9)}% cleared`;
  return `${STATUS_LABELS[status]} after ${formatDuration(elapsedMs)}${cleared ?? ""}`;
}

function result(attempt: Attempt, placing: Placing | null, outOf?: number): string[] {
  const of = outOf ? ` of ${outOf.toLocaleString("en")}` : "";
  const words = [
    outcome(attempt),
    placing?.rank && `rank ${placing.rank.toLocaleString("en")}${of}`,
    (attempt.dealtAgain || placing?.dealtAgain) && "second deal",
    placing?.tooFast && "marked very fast",
  ];
  return [joined(words, " · "), ...hill(attempt.trail ?? [], attempt.elapsedMs, attempt.status)];
}

/** `outOf` is how many wins the day's ranking holds. */
export function shareLine(game: Daily, run: number, origin: string, outOf?: number): string {
  const board = [game.day && formatDay(game.day), game.size && SIZE_LABELS[game.size]];
  const lines = [
    joined(["Surefoot daily", ...board], " · "),
    ...result(game, game.bestTime, outOf),
    run > 0 && `🔥 ${run}-day run`,
    `${origin}/today`,
  ];
  return joined(lines, "\n");
}

export function matchShareLine(
  match: { id: string; size: Size; grade: Grade; playerCount: number },
  standing: Attempt & Placing,
  origin: string,
): string {
  const lines = [
    `Surefoot match · ${withGrade(SIZE_LABELS[match.size], match.grade)}`,
    // To be first of one says nothing.
    ...result(
      standing,
      match.playerCount > 1 ? standing : { ...standing, rank: null },
      match.playerCount,
    ),
    `Same board, one attempt: ${origin}/match/${match.id}`,
  ];
  return joined(lines, "\n");
}
