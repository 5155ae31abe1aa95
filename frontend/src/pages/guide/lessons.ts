/** The guide's content. tests/guide checks every claim in these files with the solver. */

import type { Point, Rows } from "../../board";
import type { Step } from "../../review/steps";
import oneOne from "./lessons/1-1.json";
import oneTwo from "./lessons/1-2.json";
import oneTwoOne from "./lessons/1-2-1.json";
import oneTwoTwoOne from "./lessons/1-2-2-1.json";
import cornersAndEdges from "./lessons/corners-and-edges.json";
import counting from "./lessons/counting.json";
import firstSteps from "./lessons/first-steps.json";
import guessing from "./lessons/guessing.json";
import probability from "./lessons/probability.json";
import reducing from "./lessons/reducing.json";
import supposing from "./lessons/supposing.json";

export interface LessonStep extends Step {
  /** Cells that all have this chance of being a mine. */
  readonly chance?: { readonly value: number; readonly cells: readonly Point[] };
}

export interface Diagram {
  readonly rows: Rows;
  readonly mines: number;
  readonly steps: readonly LessonStep[];
  /** Whether the reader needs to be told the board's total of mines. */
  readonly showsCount: boolean;
}

export type Quarry = "safe" | "mines" | "safest";

export interface Lesson {
  /** Proof steps and bookmarks link to this, so it must not change. */
  readonly id: string;
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly example: Diagram;
  readonly drill: Diagram;
  readonly find: Quarry;
}

/** As stored, a point is [x, y] and a fraction is [numerator, denominator]. */
interface StoredStep {
  text: string;
  clues: number[][];
  safe?: number[][];
  mines?: number[][];
  usesMineCount?: boolean;
  chance?: { fraction: number[]; cells: number[][] };
}

const readPoints = (pairs: number[][] = []): Point[] => pairs.map(([x = 0, y = 0]) => ({ x, y }));

const readFraction = ([part = 0, whole = 1]: number[]) => part / whole;

function readStep({ text, clues, safe, mines, chance }: StoredStep): LessonStep {
  return {
    parts: [{ text }],
    clues: readPoints(clues),
    safe: readPoints(safe),
    mines: readPoints(mines),
    chance: chance && { value: readFraction(chance.fraction), cells: readPoints(chance.cells) },
  };
}

function readDiagram(stored: { rows: Rows; mines: number; steps: StoredStep[] }): Diagram {
  const { rows, mines, steps } = stored;
  const showsCount = steps.some((step) => step.usesMineCount || step.chance);
  return { rows, mines, steps: steps.map(readStep), showsCount };
}

export const LESSONS: readonly Lesson[] = [
  firstSteps,
  cornersAndEdges,
  oneOne,
  oneTwo,
  oneTwoOne,
  oneTwoTwoOne,
  reducing,
  supposing,
  counting,
  probability,
  guessing,
].map((stored) => ({
  ...stored,
  example: readDiagram(stored.example),
  drill: readDiagram(stored.drill),
  find: stored.drill.find as Quarry,
}));
