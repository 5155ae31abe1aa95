/** What a drill asks, and how it marks the cells that the reader picks. */

import { cellAt, HIDDEN, includesPoint, type Point } from "../../board";
import type { Diagram, Quarry } from "./lessons";

export interface Marking {
  readonly state: "asking" | "right" | "wrong";
  readonly words: string;
}

export function answersTo({ rows, steps }: Diagram, find: Quarry): readonly Point[] {
  if (find !== "safest") {
    return steps.flatMap((step) => step[find]).filter((cell) => cellAt(rows, cell) === HIDDEN);
  }
  const chances = steps.flatMap((step) => step.chance ?? []);
  const lowest = Math.min(...chances.map(({ value }) => value));
  return chances.filter(({ value }) => value === lowest).flatMap(({ cells }) => cells);
}

export function questionFor(drill: Diagram, find: Quarry): string {
  if (find === "safest") return "No cell is certain. Pick one of the best guesses.";
  const count = answersTo(drill, find).length;
  if (count === 1) return `Pick the one cell that must be ${find === "safe" ? "safe" : "a mine"}.`;
  return `Pick the ${count} cells that must be ${find}.`;
}

export function markPicks(drill: Diagram, find: Quarry, picks: readonly Point[]): Marking {
  const answers = answersTo(drill, find);
  const mistake = picks.find((pick) => !includesPoint(answers, pick));
  if (mistake) return { state: "wrong", words: `Not that one: ${faultOf(mistake, drill, find)}.` };
  const left = (find === "safest" ? 1 : answers.length) - picks.length;
  if (left <= 0) return { state: "right", words: "That is right." };
  return { state: "asking", words: picks.length ? `Yes. ${left} more to find.` : "" };
}

function faultOf(pick: Point, drill: Diagram, find: Quarry): string {
  if (find === "safest") return "there is a safer guess";
  if (includesPoint(answersTo(drill, "mines"), pick)) return "it is certainly a mine";
  return includesPoint(answersTo(drill, "safe"), pick)
    ? "it is certainly safe"
    : "it could go either way";
}
