import { cellAt, isNumber, type Marks, type Point } from "../../board";
import { chanceLook } from "../../review/chances";
import type { Analysis } from "./analysis";

/** Equal chances that were summed in another order can differ by about this much. */
const ROUNDING = 1e-9;

export interface Guess extends Point {
  readonly chance: number;
}

/** The cells least likely to hold a mine, in reading order. None if a cell is safe, or all are mines. */
export function bestGuesses({
  rows,
  chances,
  safe,
}: Pick<Analysis, "rows" | "chances" | "safe">): Guess[] {
  if (safe.length) return [];
  const guesses = chances
    .flatMap((row, y) => row.map((chance, x) => ({ x, y, chance })))
    .filter((cell) => !isNumber(cellAt(rows, cell)) && cell.chance < 1);
  const lowest = Math.min(...guesses.map(({ chance }) => chance));
  return guesses.filter(({ chance }) => chance - lowest < ROUNDING);
}

/** Only the first is marked: on a fresh board every cell ties, and would be lit. */
export function bestGuessMarks(analysis: Analysis, showsChance: boolean): Marks {
  return bestGuesses(analysis)
    .slice(0, 1)
    .map(({ x, y, chance }) => {
      const { text, words } = chanceLook(chance);
      return { x, y, tone: "focus", text: showsChance ? text : "?", words: `best guess, ${words}` };
    });
}
