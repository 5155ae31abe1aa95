/**
 * A lesson's step as it is written, and as it is shown. In its text, `{A:2}` is the number that
 * `clues` labels A, and `{safe:these cells}` stands for the cells that the step lists as `safe`.
 */

import type { Point } from "../../board";
import type { Step, TextPart } from "../../review/steps";

export interface LessonStep extends Step {
  /** Cells that all have this chance of being a mine. */
  readonly chance?: { readonly value: number; readonly cells: readonly Point[] };
}

const ROLES = {
  safe: "SAFE",
  mines: "MINE",
  found: "FOUND",
  striped: "STRIPED",
  supposedSafe: "SUPPOSED_SAFE",
  supposedMines: "SUPPOSED_MINE",
} as const;

type CellList = keyof typeof ROLES;

/** A point is [x, y], and a fraction is [numerator, denominator]. */
export interface StoredStep extends Partial<Record<CellList, number[][]>> {
  text: string;
  clues: Record<string, number[] | undefined>;
  /** What a supposition breaks: a number, by its label, or "count". */
  broken?: string;
  usesMineCount?: boolean;
  chance?: { fraction: number[]; cells: number[][] };
}

const readPoint = ([x = 0, y = 0]: number[] = []): Point => ({ x, y });

const readPoints = (pairs: number[][] = []): Point[] => pairs.map(readPoint);

const readFraction = ([part = 0, whole = 1]: number[]) => part / whole;

const isCellList = (name: string): name is CellList => name in ROLES;

function readPart(piece: string, step: StoredStep): TextPart {
  const [, name, text = piece] = /^\{(\w+):(.+)\}$/.exec(piece) ?? [];
  if (!name) return { text };
  if (isCellList(name)) return { text, role: ROLES[name], cells: readPoints(step[name]) };
  const role = name === step.broken ? "BROKEN" : "NUMBER";
  return { text, role, label: name, cells: [readPoint(step.clues[name])] };
}

export function readStep(step: StoredStep): LessonStep {
  const { text, clues, safe, mines, chance } = step;
  return {
    parts: text.split(/(\{.+?\})/).map((piece) => readPart(piece, step)),
    clues: Object.values(clues).map(readPoint),
    safe: readPoints(safe),
    mines: readPoints(mines),
    depth: step.supposedSafe || step.supposedMines || step.broken ? 1 : 0,
    chance: chance && { value: readFraction(chance.fraction), cells: readPoints(chance.cells) },
  };
}
