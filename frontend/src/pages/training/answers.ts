/** What a move on a puzzle says, and the answers that the server has yet to mark. */

import { cellAt, HIDDEN, type Move, type Point, type Rows } from "../../board";
import { storedSignal } from "../../browser/storage";
import { dugBy } from "../../play/digging";

export interface Claim extends Point {
  readonly isMine: boolean;
}

export interface Answer {
  readonly puzzle: string;
  /** Null asks to be shown. */
  readonly claim: Claim | null;
}

/** More than there can be unanswered puzzles: one of each technique, and a mistake. */
const MOST_KEPT = 16;

/** Null for a move that says nothing, such as one on a flag. A chord speaks for its first cell. */
export function claimOf(move: Move, rows: Rows): Claim | null {
  const isMine = move.kind === "flag";
  const [cell] = isMine ? [move] : dugBy(move, rows);
  return cell && cellAt(rows, cell) === HIDDEN ? { x: cell.x, y: cell.y, isMine } : null;
}

function isAnswer(stored: Partial<Answer> | null): stored is Answer {
  if (typeof stored?.puzzle !== "string") return false;
  const { claim } = stored;
  if (!claim) return claim === null;
  return [claim.x, claim.y].every(Number.isInteger) && typeof claim.isMine === "boolean";
}

const unsent = storedSignal("unsent-answers", (stored) =>
  Array.isArray(stored) ? stored.filter(isAnswer) : [],
);

export const unsentAnswerTo = (puzzle: string) =>
  unsent.value.find((answer) => answer.puzzle === puzzle);

/** The first answer to a puzzle stands, whichever tab gave it. */
export function keepAnswer(answer: Answer): void {
  if (!unsentAnswerTo(answer.puzzle)) unsent.value = [...unsent.peek(), answer].slice(-MOST_KEPT);
}

export function forgetAnswerTo(puzzle: string): void {
  if (unsentAnswerTo(puzzle)) unsent.value = unsent.peek().filter((each) => each.puzzle !== puzzle);
}
