import type { ReadBoardFragment, ReadingFragment, ReadLayoutDocument } from "../generated/api";
import { useSolver } from "../review/useSolver";
import { MOST_BOARD_BYTES } from "./boardFile";
import type { Draft } from "./draft";

const TOO_LONG = `That is over ${MOST_BOARD_BYTES / 1024} KB, too long to be a board.`;

export interface Reading extends Omit<ReadingFragment, "refusal"> {
  /** The only reading, or the one picked. */
  readonly board: ReadBoardFragment | null;
  readonly isAwaited: boolean;
  /** Why there is neither a board nor a choice of boards. */
  readonly problem: string | null;
}

/** How the server reads this very draft: an answer about an earlier one is never returned. */
export function useReading(query: typeof ReadLayoutDocument, draft: Draft | null): Reading {
  const isTooLong = new Blob([draft?.text ?? ""]).size > MOST_BOARD_BYTES;
  const question =
    draft?.text.trim() && !isTooLong ? { text: draft.text, marks: [...draft.marks] } : null;
  const { data, error } = useSolver(query, question);
  const { board, choices = [], marks = [], refusal } = data?.reading ?? {};
  const fault = isTooLong ? TOO_LONG : (error ?? refusal)?.message;
  return {
    board: board ?? choices.find(({ text }) => text === draft?.picked) ?? null,
    choices,
    marks,
    isAwaited: question !== null && !data && !error,
    problem: choices.length ? null : (fault ?? null),
  };
}
