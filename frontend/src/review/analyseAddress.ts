import type { Rows } from "../board";

/** Where Analyse opens on this position. */
export function analyseAddress(rows: Rows, mines: number | string): string {
  return `/analyse?${new URLSearchParams({ rows: rows.join("-"), mines: String(mines) })}`;
}
