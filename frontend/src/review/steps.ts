/** A chain of reasoning, as marks on the board and as words. */

import {
  cellAt,
  isNumber,
  keyOf,
  type Mark,
  type Marks,
  neighbours,
  type Point,
  placeWords,
  type Rows,
} from "../board";

/** A piece of a sentence. One with a `cell` is just the words for that cell's place. */
export interface TextPart {
  readonly text: string;
  readonly cell?: Point | null;
}

/** One step of the solver's proof, or of a lesson in the guide. */
export interface Step {
  readonly parts: readonly TextPart[];
  readonly clues: readonly Point[];
  readonly safe: readonly Point[];
  readonly mines: readonly Point[];
}

/** A longer list of places is no help to a listener, who can find the marks on the board. */
const MOST_PLACES_SPOKEN = 8;

export function markAll(points: readonly Point[], look: Omit<Mark, keyof Point>): Mark[] {
  return points.map(({ x, y }) => ({ x, y, ...look }));
}

export const cellsOf = (step: Step): Point[] => [...step.clues, ...step.safe, ...step.mines];

export function marksOf(step: Step): Mark[] {
  return [
    ...markAll(step.clues, { tone: "clue" }),
    ...markAll(step.safe, { tone: "safe" }),
    ...markAll(step.mines, { tone: "mine" }),
  ];
}

/** Lights one step, over what the steps before it settled. */
export function marksAt(steps: readonly Step[], index: number): Marks {
  const settled = steps
    .slice(0, index)
    .flatMap(({ safe, mines }) => [
      ...markAll(safe, { tone: "safe", quiet: true, words: "shown to be safe" }),
      ...markAll(mines, { tone: "mine", quiet: true, words: "shown to be a mine" }),
    ]);
  const present = steps[index];
  return present ? [...settled, ...marksOf(present)] : settled;
}

/** The cells that touch every number of a step, less those that earlier steps have decided. */
export function sharedCells(rows: Rows, steps: readonly Step[], index: number): Point[] {
  const decided = new Set(steps.slice(0, index).flatMap(cellsOf).map(keyOf));
  const [first = [], ...rest] = steps[index]?.clues.map((clue) => neighbours(rows, clue)) ?? [];
  return first
    .filter((cell) => !isNumber(cellAt(rows, cell)) && !decided.has(keyOf(cell)))
    .filter((cell) => rest.every((near) => near.map(keyOf).includes(keyOf(cell))));
}

/** Names each cell as the screen shows it: an upright board swaps rows and columns. */
export function sentenceOf(parts: readonly TextPart[], upright: boolean): string {
  return parts.map(({ text, cell }) => (cell ? placeWords(cell, upright) : text)).join("");
}

export function listPlaces(points: readonly Point[], upright: boolean): string {
  const places = points.slice(0, MOST_PLACES_SPOKEN).map((point) => placeWords(point, upright));
  const more = points.length - places.length;
  return (more ? [...places, `and ${more} more`] : places).join("; ");
}

/** What a step lights, for those who cannot see it. */
export function litWords({ clues, safe, mines }: Step, upright: boolean): string {
  const sentence = (one: string, many: string, points: readonly Point[]) =>
    points.length ? [`${points.length > 1 ? many : one}: ${listPlaces(points, upright)}.`] : [];
  return [
    ...sentence("Number used", "Numbers used", clues),
    ...sentence("Safe", "Safe", safe),
    ...sentence("Mine", "Mines", mines),
  ].join(" ");
}
