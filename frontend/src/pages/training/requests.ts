/** Asking the server about puzzles. Each request is safe to repeat. */

import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import {
  AnswerPuzzleDocument,
  GiveUpPuzzleDocument,
  NextPuzzleDocument,
  type ProgressFragment,
  PuzzleAgainDocument,
  type PuzzleFragment,
  type Technique,
} from "../../generated/api";
import type { Answer } from "./answers";

/** A puzzle, with the player's progress as it then stood. */
export interface Round {
  /** Null if no mistake is due, or if the server no longer keeps the puzzle that was named. */
  readonly puzzle: PuzzleFragment | null;
  readonly training: ProgressFragment | null;
}

/** With no technique, a mistake that is due. */
export async function fetchNext(technique: Technique | null): Promise<Round> {
  return accepted((await request(NextPuzzleDocument, { technique })).nextPuzzle);
}

export async function fetchAgain(puzzle: string): Promise<Round> {
  const { training } = await request(PuzzleAgainDocument, { puzzle });
  return { puzzle: training?.puzzle ?? null, training };
}

export async function sendAnswer({ puzzle, claim }: Answer): Promise<Round> {
  const { outcome } = await (claim
    ? request(AnswerPuzzleDocument, { puzzle, ...claim })
    : request(GiveUpPuzzleDocument, { puzzle }));
  return outcome.refusal?.code === "NOT_FOUND" ? outcome : accepted(outcome);
}
