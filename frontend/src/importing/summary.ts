import { plural } from "../lib/format";
import type { Outcome } from "./queue";

/** Where a list of files stands, in a sentence. */
export function summaryOf(outcomes: readonly Outcome[], waiting: readonly File[]): string {
  const total = outcomes.length + waiting.length;
  if (waiting.length) {
    return total === 1 ? "Importing your file…" : `Importing ${outcomes.length + 1} of ${total}…`;
  }
  const refusals = outcomes.flatMap((outcome) => ("refusal" in outcome ? outcome.refusal : []));
  if (total === 1 && refusals.length) return `Not imported. ${refusals[0]}`;
  const imported = `${plural(total - refusals.length, "game")} imported`;
  return refusals.length
    ? `${imported}, ${plural(refusals.length, "file")} refused.`
    : `${imported}.`;
}
