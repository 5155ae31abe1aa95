/** The guide's content. tests/guide checks every claim in these files with the solver. */

import type { Rows } from "../../board";
import type { Technique } from "../../generated/api";
import { type LessonStep, readStep, type StoredStep } from "./lessonSteps";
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
  /** The puzzles that it leads to. */
  readonly technique: Technique;
  readonly paragraphs: readonly string[];
  readonly example: Diagram;
  readonly drill: Diagram;
  readonly find: Quarry;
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
  technique: stored.technique as Technique,
  example: readDiagram(stored.example),
  drill: readDiagram(stored.drill),
  find: stored.drill.find as Quarry,
}));
