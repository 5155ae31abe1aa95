/** Each hidden cell's chance of being a mine, as marks on the board. */

import { cellAt, isNumber, type Mark, type Marks, type Rows } from "../board";
import type { ChancesFragment } from "../generated/api";
import { markAll } from "./steps";

/** Never rounds to 0% or 100%, which would read as a promise. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent < 1) return "<1%";
  return percent > 99 ? ">99%" : `${percent}%`;
}

export function chanceLook(chance: number): Pick<Mark, "text" | "words"> {
  const text = formatChance(chance);
  return { text, words: `${text} chance of a mine` };
}

export function certainMarks({ safe, mines }: ChancesFragment): Marks {
  return [...markAll(safe, { tone: "safe" }), ...markAll(mines, { tone: "mine", quiet: true })];
}

export function chanceMarks(rows: Rows, analysis: ChancesFragment): Marks {
  const chances = analysis.chances.flatMap((row, y) =>
    row.flatMap((chance, x) =>
      isNumber(cellAt(rows, { x, y })) ? [] : [{ x, y, ...chanceLook(chance) }],
    ),
  );
  return [...chances, ...certainMarks(analysis)];
}
