/** A chain of reasoning, as marks on the board and as words. */

import { keyOf, type Mark, type Marks, type Point, placeWords } from "../board";
import type { Role } from "../generated/api";

/** A piece of a sentence. */
export interface TextPart {
  readonly text: string;
  /** Set if the text is just the words for this cell's place. */
  readonly cell?: Point | null;
  /** Set if the words are marked, alike in the sentence and on their `cells`. */
  readonly role?: Role | null;
  /** A to D: tells a number from the others in its sentence. */
  readonly label?: string | null;
  readonly cells?: readonly Point[];
}

/** One idea of the solver's proof, or one step of a lesson in the guide. */
export interface Step {
  readonly parts: readonly TextPart[];
  readonly clues: readonly Point[];
  readonly safe: readonly Point[];
  readonly mines: readonly Point[];
  /** How many suppositions are in force. What is supposed stays on the board until this falls. */
  readonly depth?: number | undefined;
}

type Look = Omit<Mark, keyof Point>;

/** How each role is drawn. The count has no cells. */
export const LOOKS: Partial<Record<Role, Look>> = {
  NUMBER: { tone: "clue" },
  BROKEN: { tone: "broken", words: "the number that breaks" },
  STRIPED: { tone: "shared", words: "striped" },
  DOTTED: { tone: "dotted", words: "dotted" },
  FOUND: { tone: "mine" },
  SAFE: { tone: "safe" },
  MINE: { tone: "mine" },
  SUPPOSED_SAFE: { tone: "supposed-safe", words: "supposed safe" },
  SUPPOSED_MINE: { tone: "supposed-mine", words: "supposed a mine" },
};

/** A longer list of places is no help to a listener, who can find the marks on the board. */
const MOST_PLACES_SPOKEN = 8;

export function markAll(points: readonly Point[], look: Look): Mark[] {
  return points.map(({ x, y }) => ({ x, y, ...look }));
}

export const cellsWith = (step: Pick<Step, "parts">, ...roles: Role[]): Point[] =>
  step.parts.flatMap(({ role, cells = [] }) => (role && roles.includes(role) ? cells : []));

export const cellsOf = (step: Step): Point[] => marksOf(step).map(({ x, y }) => ({ x, y }));

export function marksOf(step: Step): Mark[] {
  return [
    ...markAll(step.clues, { tone: "clue" }),
    ...markAll(step.safe, { tone: "safe" }),
    ...markAll(step.mines, { tone: "mine" }),
    ...step.parts.flatMap(({ role, label, cells = [] }) =>
      role ? markAll(cells, { ...LOOKS[role], label: label ?? undefined }) : [],
    ),
  ];
}

/** Lights one step, over what the steps before it settled or are still supposing. */
export function marksAt(steps: readonly Step[], index: number): Marks {
  const present = steps[index];
  const supposed = suppositionsAt(steps, index);
  const isSupposed = new Set(supposed.map(keyOf));
  const lit = (present ? marksOf(present) : []).map((mark) =>
    // A number counts a supposed mine like any other, but it must not look proved.
    mark.tone === "mine" && isSupposed.has(keyOf(mark))
      ? { ...mark, ...LOOKS.SUPPOSED_MINE }
      : mark,
  );
  return [...steps.slice(0, index).flatMap(settledBy), ...supposed, ...lit];
}

export const safeIn = (step: Step): Point[] => [...step.safe, ...cellsWith(step, "SAFE")];

function settledBy(step: Step): Mark[] {
  const mines = [...step.mines, ...cellsWith(step, "MINE")];
  return [
    ...markAll(safeIn(step), { tone: "safe", quiet: true, words: "shown to be safe" }),
    ...markAll(mines, { tone: "mine", quiet: true, words: "shown to be a mine" }),
  ];
}

function suppositionsAt(steps: readonly Step[], index: number): Mark[] {
  const depths = steps.slice(0, index + 1).map(({ depth = 0 }) => depth);
  const isInForce = (place: number) => Math.min(...depths.slice(place)) === depths[place];
  return steps
    .filter((_, place) => place < index && isInForce(place))
    .flatMap((step) =>
      (["SUPPOSED_SAFE", "SUPPOSED_MINE"] as const).flatMap((role) =>
        markAll(cellsWith(step, role), { ...LOOKS[role], quiet: true }),
      ),
    );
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
