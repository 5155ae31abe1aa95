/** What the page says and marks at each point of the guided board. */

import {
  cellAt,
  HIDDEN,
  isNumber,
  type Mark,
  type Marks,
  neighbours,
  neighboursShowing,
  type Point,
} from "../../board";
import { markAll } from "../../review/steps";
import { type Device, howTo, REMINDERS } from "./device";
import { easyNumber, type Guide, type Progress, type Slip } from "./guiding";

export interface Coaching {
  readonly title: string;
  readonly reason: string;
  /** What to do now. */
  readonly task: string;
  readonly marks: Marks;
  /** The marked cell, whose place a screen reader is told. */
  readonly place?: Point | undefined;
}

const SLIPS: Record<Slip, string> = {
  elsewhere: "Not that one.",
  gesture: "Almost.",
  mine: "That cell hides a mine. In a real game, opening it would lose.",
  safe: "That cell is safe, so it needs no flag.",
};

export function coachingFor(
  guide: Guide,
  progress: Progress,
  slip: Slip | null,
  device: Device,
): Coaching {
  const asked = guide.moves[progress.led];
  if (!asked) return alone(progress, slip, device);
  const { kind, cell, number, title, reason } = asked;
  const target: Mark = { ...cell, tone: "focus", text: "here", words: "marked here" };
  const swept = kind === "CHORD" ? neighboursShowing(progress.rows, cell, HIDDEN) : [];
  return {
    title,
    reason,
    task: `${slip ? `${SLIPS[slip]} ` : ""}${howTo(kind, device)}`,
    marks: [
      ...(number ? aroundNumber(progress, number) : []),
      ...markAll(swept, { tone: "safe" }),
      target,
    ],
    place: cell,
  };
}

function alone(progress: Progress, slip: Slip | null, device: Device): Coaching {
  const title = "Now finish it yourself";
  const easy = slip && easyNumber(progress.rows);
  if (!slip || !easy) {
    const reason = "Look for a number that has all its flags, or that needs all its hidden cells.";
    return { title, reason, task: REMINDERS[device], marks: [] };
  }
  const named = `The marked ${cellAt(progress.rows, easy.number)}`;
  return {
    title,
    reason: SLIPS[slip],
    task: easy.findsMines
      ? `${named} needs every hidden cell beside it. Flag there.`
      : `${named} has all its flags. Open a hidden cell beside it.`,
    marks: aroundNumber(progress, easy.number),
    place: easy.number,
  };
}

/** Shades the open cells that a number counts. A hidden one, once shaded, would look open. */
function aroundNumber({ rows }: Progress, number: Point): Mark[] {
  const open = neighbours(rows, number).filter((cell) => isNumber(cellAt(rows, cell)));
  return [
    ...open.map((cell): Mark => ({ ...cell, tone: "clue", quiet: true, words: "beside it" })),
    { ...number, tone: "clue", words: "this number" },
  ];
}
