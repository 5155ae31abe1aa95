/** What the board shows at one idea of a proof. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  includesPoint,
  keyOf,
  type Mark,
  type Point,
  pointsWhere,
  type Rows,
  withCell,
} from "../board";
import type { ProofFragment } from "../generated/api";
import type { Overlay } from "./panels";
import { markAll, marksAt, type Step } from "./steps";

export interface Setting {
  proof: ProofFragment;
  /** The position that the proof is about. */
  position: Rows;
  /** The board as it is now, if the game is in play. It is then left as the player has it. */
  liveRows?: Rows | undefined;
  /** The flags that set off a fatal chord. They stay in the picture, crossed out. */
  wrongFlags?: readonly Point[] | undefined;
}

const WRONG_FLAG = "W";

export const withoutFlags = (rows: Rows): Rows => rows.map((row) => row.replaceAll(FLAG, HIDDEN));

export const stepsOf = (proof: ProofFragment): Step[] =>
  proof.ideas.map((idea) => ({ ...idea, clues: [], safe: [], mines: [] }));

/** The flags that the proof does not count, other than those that it is about. */
export function unprovedFlags({ proof, position, wrongFlags = [] }: Setting): Point[] {
  const others = new Set([...proof.provenFlags, ...wrongFlags, proof.cell].map(keyOf));
  return pointsWhere(position, (cell) => cell === FLAG).filter((flag) => !others.has(keyOf(flag)));
}

export function pictureAt(setting: Setting, index: number): Overlay {
  const { proof, position, liveRows, wrongFlags = [] } = setting;
  const marks = marksAt(stepsOf(proof), index);
  if (liveRows) {
    const isFlagged = (flag: Point) => cellAt(liveRows, flag) === FLAG;
    const lifted = proof.provenFlags.filter((flag) => !isFlagged(flag));
    const unproved = unprovedFlags(setting).filter(isFlagged);
    const under = [
      ...markAll(lifted, { tone: "mine", quiet: true }),
      ...markAll(unproved, { tone: "unproved", quiet: true, words: "not counted" }),
    ];
    return { marks: withQuestion([...under, ...marks], proof.cell) };
  }
  const put = (rows: Rows, flags: readonly Point[], face: string) =>
    flags.reduce((picture, flag) => withCell(picture, flag, face), rows);
  const rows = put(put(withoutFlags(position), proof.provenFlags, FLAG), wrongFlags, WRONG_FLAG);
  return { rows, marks: withQuestion(marks, proof.cell) };
}

/** The cell in question has its "?" until it is proved, whatever else marks it. */
function withQuestion(marks: readonly Mark[], cell: Point): readonly Mark[] {
  const mark = marks.filter((each) => includesPoint([cell], each)).at(-1);
  if (mark?.tone === "safe" || mark?.tone === "mine") return marks;
  const words = [mark?.words, "the cell in question"].filter(Boolean).join(", ");
  return [...marks, { ...mark, ...cell, tone: mark?.tone ?? "focus", text: "?", words }];
}
