/** What a drill asks, and how it takes and marks the reader's moves. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  includesPoint,
  keyOf,
  type Move,
  type Point,
  type Rows,
  withCell,
} from "../../board";
import { dugBy } from "../../play/digging";
import type { Diagram, Quarry } from "./lessons";

/** What the reader has done. Picks are marked. Flags are only notes, unless mines are asked for. */
export interface Attempt {
  readonly picks: readonly Point[];
  readonly flags: readonly Point[];
}

export const UNTRIED: Attempt = { picks: [], flags: [] };

export interface Marking {
  readonly state: "asking" | "right" | "wrong";
  readonly words: string;
}

export function pictureOf({ rows }: Diagram, { flags }: Attempt): Rows {
  return flags.reduce((picture, flag) => withCell(picture, flag, FLAG), rows);
}

export function afterMove(drill: Diagram, find: Quarry, attempt: Attempt, move: Move): Attempt {
  const { picks, flags } = attempt;
  const cell = { x: move.x, y: move.y };
  const isFree = cellAt(drill.rows, cell) === HIDDEN && !includesPoint(picks, cell);
  if (find === "mines") {
    if (!isFree || move.kind === "chord") return attempt;
    return { picks: [...picks, cell], flags: [...flags, cell] };
  }
  if (move.kind === "flag") {
    const others = flags.filter((flag) => keyOf(flag) !== keyOf(cell));
    return isFree ? { picks, flags: move.on ? [...others, cell] : others } : attempt;
  }
  const dug = dugBy(move, pictureOf(drill, attempt)).filter((each) => !includesPoint(picks, each));
  return { picks: [...picks, ...dug.map(({ x, y }) => ({ x, y }))], flags };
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
  if (find === "safest") return "No cell is certain. Open one of the best guesses.";
  const count = answersTo(drill, find).length;
  const cells = count === 1 ? "one cell" : `${count} cells`;
  if (find === "safe") return `Open the ${cells} that must be safe.`;
  return `Flag the ${cells} that must be ${count === 1 ? "a mine" : "mines"}.`;
}

export function wrongPicks(drill: Diagram, find: Quarry, picks: readonly Point[]): Point[] {
  const answers = answersTo(drill, find);
  return picks.filter((pick) => !includesPoint(answers, pick));
}

export function markPicks(drill: Diagram, find: Quarry, picks: readonly Point[]): Marking {
  const [mistake] = wrongPicks(drill, find, picks);
  if (mistake) return { state: "wrong", words: `Not that one: ${faultOf(mistake, drill, find)}.` };
  const left = (find === "safest" ? 1 : answersTo(drill, find).length) - picks.length;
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
