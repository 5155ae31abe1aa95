/** What the play page says, on the screen and aloud. */

import {
  cellAt,
  differences,
  FLAG,
  isNumber,
  type Move,
  neighboursShowing,
  type Rows,
} from "../board";
import type { Mode, Status } from "../generated/api";
import { formatTime, plural } from "../lib/format";
import { attemptNoun, boardLabel, GRADE_LABELS, MODE_LABELS, withGrade } from "../lib/labels";
import { traitsOf } from "../lib/traits";
import type { Game } from "./game";

const PROMISES: Record<Exclude<Mode, "PRACTICE">, string> = {
  FREE: "No guessing: from this opening on, the numbers always show a safe cell.",
  FIRST_DIG: "Dig anywhere to start. Logic does the rest: no guessing.",
  CLASSIC: "The first dig is safe. After that, you may have to guess.",
  DAILY: "One board for everyone, one attempt, no guessing.",
  MATCH: "The same board for all in the match, one attempt, no guessing.",
};

const FLAG_IS_DOWN = "The Flag button is down, so a press places a flag. Lift it to dig.";

/** What the mode promises, and what to do first. */
export function promptOf(
  { mode, noGuess, status, moves }: Game,
  flagMode: boolean,
  isTimed = false,
): string {
  if (flagMode && status === "READY") return FLAG_IS_DOWN;
  if (mode === "FREE" && status === "PLAYING" && moves === 0) return `${PROMISES.FREE} Open one.`;
  if (mode !== "PRACTICE") return PROMISES[mode];
  const counts = isTimed ? "It stays out of your record." : "It sets no best time.";
  return `${counts} ${noGuess ? "Logic is enough." : "You may have to guess."}`;
}

/** A word or two for the game. Only Head start has other grades, so their names say more. */
export function kindOf({ mode, grade }: Game): string {
  return mode === "FREE" && grade && grade !== "STANDARD" ? GRADE_LABELS[grade] : MODE_LABELS[mode];
}

export function titleOf(game: Game): string {
  return `${withGrade(boardLabel(game), game.grade)}, ${MODE_LABELS[game.mode]}`;
}

interface Ending {
  headline: string;
  /** Finishes "The game ended because". */
  cause?: string;
}

const ENDINGS: Partial<Record<Status, Ending>> = {
  WON: { headline: "Solved" },
  LOST: { headline: "You hit a mine" },
  GAVE_UP: { headline: "You gave up" },
  IDLE: { headline: "Timed out", cause: "too long went by without a move" },
  ABSENT: { headline: "You were away", cause: "the page was closed or offline for too long" },
  CUT_SHORT: {
    headline: "Cut short on our side",
    cause: "our server was down. It does not count against you",
  },
};

const DAY_MS = 24 * 60 * 60 * 1000;

export function endingOf(game: Game): Ending {
  if (game.status === "IDLE" && game.elapsedMs >= DAY_MS) {
    return { headline: "Timed out", cause: "no game may last more than a day" };
  }
  return ENDINGS[game.status] ?? { headline: "Game over" };
}

export function ranOutWords(game: Game): string {
  const noun = traitsOf(game.mode).isAttempt ? attemptNoun(game.mode) : "game";
  return `Your ${noun} ended because ${endingOf(game).cause}.`;
}

export function resultWords(game: Game): string {
  const { headline, cause } = endingOf(game);
  if (cause) return `${headline}. The game ended because ${cause}.`;
  return `${headline}. ${formatTime(game.elapsedMs)}, ${plural(game.moves, "move")}.`;
}

const minesLeftWords = (minesLeft: number) => `${plural(minesLeft, "mine")} left.`;

export function dealWords(game: Game, flagMode: boolean): string {
  const start =
    game.status === "READY" ? "The clock starts at your first dig." : "The clock is running.";
  const words = `${titleOf(game)}. ${minesLeftWords(game.minesLeft)} ${start}`;
  return flagMode ? `${words} ${FLAG_IS_DOWN}` : words;
}

export function statusWords(game: Pick<Game, "minesLeft" | "elapsedMs">): string {
  return `${minesLeftWords(game.minesLeft)} ${spokenDuration(game.elapsedMs)}.`;
}

/** What a player is told before they spend an attempt. */
export function absenceWords(absenceMs: number): string {
  const limit =
    absenceMs % 60_000 ? plural(absenceMs / 1000, "second") : plural(absenceMs / 60_000, "minute");
  return `If you close the page or lose your connection, you have ${limit} to come back.`;
}

export function idleWords(remainingMs: number): string {
  return `Still there? Make a move within ${spokenDuration(remainingMs)}, or the game ends.`;
}

export function offlineWords(leftMs: number): string {
  return `Connection lost. Reconnecting. The game waits ${spokenDuration(leftMs)} for you.`;
}

function spokenDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  if (seconds < 120) return plural(seconds, "second");
  return `${plural(Math.floor(seconds / 60), "minute")} ${plural(seconds % 60, "second")}`;
}

/** What happened between two copies of a live game; "" if nothing did. */
export function changeWords(
  before: { rows: Rows },
  after: { rows: Rows; minesLeft: number },
): string {
  const changed = differences(before.rows, after.rows).map((point) => cellAt(after.rows, point));
  const opened = changed.filter(isNumber);
  if (opened.length === 1) return `Opened 1 cell: ${opened[0] === "0" ? "blank" : opened[0]}.`;
  if (opened.length > 1) return `Opened ${plural(opened.length, "cell")}.`;
  if (changed.length === 0) return "";
  return `${changed.includes(FLAG) ? "Flagged" : "Flag removed"}. ${minesLeftWords(after.minesLeft)}`;
}

/** Why a move changed nothing. */
export function wastedWords(move: Move, rows: Rows): string {
  const cell = cellAt(rows, move);
  if (cell === FLAG && move.kind === "open") return "Nothing changed: that cell is flagged.";
  const flags = neighboursShowing(rows, move, FLAG).length;
  if (!isNumber(cell) || flags === Number(cell)) return "Nothing changed.";
  return `Nothing changed: this ${cell} has ${plural(flags, "flag")} beside it.`;
}
