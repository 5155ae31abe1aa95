/** Playing the guided board. A move that would go wrong is not made, so it cannot be lost. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  includesPoint,
  isNumber,
  type Move,
  neighboursShowing,
  type Point,
  pointsWhere,
  type Rows,
  withCell,
} from "../../board";
import type { ClickKind } from "../../generated/api";
import { dig, dugBy } from "../../play/digging";

/** The API's `firstBoard`. `make schema` copies it to guide.json, so that it needs no network. */
export interface Guide {
  wonRows: string[];
  moves: { kind: ClickKind; cell: Point; number: Point | null; title: string; reason: string }[];
}

export interface Progress {
  readonly rows: Rows;
  /** How many of the guided moves have been made. After the last, the player goes on alone. */
  readonly led: number;
}

/** Why a move was not made. */
export type Slip = "elsewhere" | "gesture" | "mine" | "safe";

export const start = ({ wonRows }: Guide): Progress => ({
  rows: wonRows.map((row) => HIDDEN.repeat(row.length)),
  led: 0,
});

export const isCleared = ({ wonRows }: Guide, { rows }: Progress): boolean =>
  pointsWhere(wonRows, isNumber).every((point) => isNumber(cellAt(rows, point)));

/** Null for a press that means nothing, such as the second of a double tap. */
export function afterMove(guide: Guide, progress: Progress, move: Move): Progress | Slip | null {
  const { rows, led } = progress;
  const asked = guide.moves[led];
  if (cellAt(rows, move) === FLAG) return null;
  if (asked && move.kind === "chord" && asked.kind !== "CHORD") return null;
  if (asked && !includesPoint([asked.cell], move)) return "elsewhere";
  if (asked && asked.kind !== move.kind.toUpperCase()) return "gesture";

  const isMine = cellAt(guide.wonRows, move) === FLAG;
  const next = asked ? led + 1 : led;
  if (move.kind === "flag")
    return isMine ? { rows: withCell(rows, move, FLAG), led: next } : "safe";
  if (isMine) return "mine";
  const dug = dugBy(move, rows);
  return dug.length ? { rows: dig(rows, dug, guide.wonRows).rows, led: next } : null;
}

/** A number that decides its hidden neighbours by itself, and whether they are mines. */
export function easyNumber(rows: Rows): { number: Point; findsMines: boolean } | undefined {
  return pointsWhere(rows, isNumber).flatMap((number) => {
    const hidden = neighboursShowing(rows, number, HIDDEN).length;
    const needs = Number(cellAt(rows, number)) - neighboursShowing(rows, number, FLAG).length;
    return hidden && (needs === 0 || needs === hidden) ? { number, findsMines: needs > 0 } : [];
  })[0];
}
