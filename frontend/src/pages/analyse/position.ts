/** A position as the player writes it, edits it, or brings it in a link. */

import { HIDDEN, type Rows, widthOf } from "../../board";
import { SIDES } from "../../lib/limits";
import { type Draft, draftOf, isCorrection, storedDraft } from "../../pasting/draft";

export interface Position extends Draft {
  readonly mines: string;
  /** The count that the text was last read to give. It fills `mines` once, so the player can differ. */
  readonly givenMines: number | null;
  /** Whether the text is the page's own, from a link or a drawing, and so needs no reading. */
  readonly isDrawn: boolean;
}

export function drawn(rows: Rows, mines: string): Position {
  return { ...draftOf(rows.join("\n")), mines, givenMines: null, isDrawn: true };
}

const EXAMPLE = drawn(
  ["........", "........", "..2121..", "..1001..", "..1001..", "..1001.."],
  "10",
);

export function positionIn(query: URLSearchParams): Position | null {
  const rows = query.get("rows");
  return rows ? drawn(rows.split("-"), query.get("mines") ?? "") : null;
}

/** What 1.0.0 stored has only the text and the mines. */
export function storedPosition(stored: unknown): Position {
  const { text, mines, givenMines, isDrawn } = (stored ?? {}) as Record<string, unknown>;
  if (typeof text !== "string") return EXAMPLE;
  return {
    ...storedDraft(stored),
    mines: typeof mines === "string" ? mines : "",
    givenMines: typeof givenMines === "number" ? givenMines : null,
    isDrawn: isDrawn === true,
  };
}

export function withDraft(position: Position, draft: Draft): Position {
  const givenMines = isCorrection(position.text, draft.text) ? position.givenMines : null;
  return { ...position, ...draft, givenMines, isDrawn: false };
}

export function withGivenMines(position: Position, givenMines: number | null): Position {
  return { ...position, givenMines, mines: String(givenMines ?? position.mines) };
}

/** Under a line that gives their size, `analyse` takes no row or column for a label. */
export const literally = (rows: Rows): string[] => [`${widthOf(rows)}x${rows.length}`, ...rows];

/** The rows of a position in the page's own notation. Any other text is the server's to read. */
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
