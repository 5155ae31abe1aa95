import type { ReadBoardFragment, ReadingFragment, ReadLayoutDocument } from "../generated/api";
import { useSolver } from "../review/useSolver";
import type { Draft } from "./draft";

export interface Reading extends Omit<ReadingFragment, "refusal"> {
  /** The only reading, or the one picked. */
  readonly board: ReadBoardFragment | null;
  readonly isAwaited: boolean;
  /** Why there is neither a board nor a choice of boards. */
  readonly problem: string | null;
}

/** How the server reads this very draft: an answer about an earlier one is never returned. */
export function useReading(query: typeof ReadLayoutDocument, draft: Draft | null): Reading {
  const question = draft?.text.trim() ? { text: draft.text, marks: [...draft.marks] } : null;
  const { data, error } = useSolver(query, question);
  const { board, choices = [], marks = [], refusal } = data?.reading ?? {};
  return {
    board: board ?? choices.find(({ text }) => text === draft?.picked) ?? null,
    choices,
    marks,
    isAwaited: question !== null && !data && !error,
    problem: choices.length ? null : ((error ?? refusal)?.message ?? null),
  };
}
