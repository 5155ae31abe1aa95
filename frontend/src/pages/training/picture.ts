import type { PuzzleFragment } from "../../generated/api";

/** An open cell whose number is left out. */
export const UNNUMBERED = "-";

/** Whether a puzzle has all that the solver needs to be asked about it: its numbers and its count. */
export const isWholeBoard = ({ rows, minesLeft }: PuzzleFragment): boolean =>
  minesLeft !== null && !rows.some((row) => row.includes(UNNUMBERED));
