/** A position as the player writes it, edits it, or brings it in a link. */

import { HIDDEN, type Rows } from "../../board";
import { SIDES } from "../../lib/limits";

export interface Position {
  readonly text: string;
  readonly mines: string;
}

export const EXAMPLE: Position = {
  text: ["........", "........", "..2121..", "..1001..", "..1001..", "..1001.."].join("\n"),
  mines: "10",
};

export function positionIn(query: URLSearchParams): Position | null {
  const text = query.get("rows")?.replaceAll("-", "\n");
  return text ? { text, mines: query.get("mines") ?? "" } : null;
}

/**
 * The rows of a tidily written position. Reading untidy text is the server's job, but it returns
 * no rows for an impossible position, and most positions are impossible halfway through an edit.
 */
export function tidyRows(text: string): Rows | null {
  const rows = text.trim().split(/\s*\n\s*/);
  const width = rows[0]?.length ?? 0;
  const fits = width <= SIDES.width.max && rows.length <= SIDES.height.max;
  return fits && rows.every((row) => row.length === width && /^[.F0-8]+$/.test(row)) ? rows : null;
}

/** Cuts cells off the right and the bottom, or adds hidden ones there. */
export function resized(rows: Rows, width: number, height: number): Rows {
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? "").slice(0, width).padEnd(width, HIDDEN),
  );
}
