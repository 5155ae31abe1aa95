/** The first half of a hint: where to start, without the answer. */

import { cellAt, FLAG, type Point, type Rows } from "../board";
import type { StepFragment } from "../generated/api";

type Step = Pick<StepFragment, "clues" | "safe" | "mines" | "usesMineCount">;

export function nudgeFor(steps: readonly Step[], rows: Rows): { clues: Point[]; words: string } {
  // A step that only finds mines which the player has flagged would tell them nothing.
  const start = steps.findIndex(
    ({ safe, mines }) => safe.length > 0 || mines.some((mine) => cellAt(rows, mine) !== FLAG),
  );
  const { clues = [], usesMineCount } = steps[start] ?? {};
  if (!clues.length) {
    return { clues, words: "Compare the mines that are left with the cells that could hold them." };
  }
  const numbers = clues.length > 1 ? "lit numbers" : "lit number";
  const count = usesMineCount ? ", with the count of mines left," : "";
  const stepsAfter = steps.length - 1 - start;
  if (!stepsAfter) return { clues, words: `The ${numbers}${count} will show you a safe cell.` };
  const further = stepsAfter > 1 ? `${stepsAfter} more steps lead` : "one more step leads";
  return { clues, words: `Start with the ${numbers}. From there, ${further} to a safe cell.` };
}
