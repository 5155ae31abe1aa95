/** A pasted text, with what the player has said about how to read it. */

import type { MarkInput, Meaning } from "../generated/api";

export interface Draft {
  readonly text: string;
  readonly marks: readonly MarkInput[];
  /** The plain text of the reading that the player picked, when several were possible. */
  readonly picked: string | null;
}

export const MEANING_WORDS: Record<Meaning, string> = {
  MINE: "Mine",
  SAFE: "Safe",
  HIDDEN: "Hidden",
  FLAG: "Flag",
  BLANK: "Blank",
  NUMBER: "Number",
};

export const draftOf = (text: string): Draft => ({ text, marks: [], picked: null });

/** Takes a bare text too, which is how 1.0.0 stored one. */
export function storedDraft(stored: unknown): Draft {
  if (typeof stored === "string") return draftOf(stored);
  const { text, marks, picked } = (stored ?? {}) as Record<string, unknown>;
  return {
    text: typeof text === "string" ? text : "",
    marks: Array.isArray(marks) ? marks.filter(isMark) : [],
    picked: typeof picked === "string" ? picked : null,
  };
}

function isMark(stored: Partial<MarkInput> | null): stored is MarkInput {
  return typeof stored?.mark === "string" && Object.hasOwn(MEANING_WORDS, stored.means ?? "");
}

/** What was said of one board's marks outlasts a correction, but must not misread the next board. */
export function withText(draft: Draft, text: string): Draft {
  return isCorrection(draft.text, text) ? { ...draft, text } : draftOf(text);
}

/** Whether lines of the text remain, and at most two have gone: a line end can join two. */
export function isCorrection(before: string, after: string): boolean {
  const lines = before.split("\n").filter((line) => line.trim());
  const remaining = new Set(after.split("\n"));
  const gone = lines.filter((line) => !remaining.has(line)).length;
  return gone <= 2 && gone < lines.length;
}

/** With no meaning, the mark is left to the server to work out. */
export function withMeaning(draft: Draft, mark: string, means: Meaning | null): Draft {
  const others = draft.marks.filter((said) => said.mark !== mark);
  return { ...draft, marks: means ? [...others, { mark, means }] : others };
}
