import type { Status } from "../generated/api";

export interface Mark {
  atMs: number;
  progress: number;
}

const COLUMNS = 8;
const ROWS = 4;
const [SKY, BRISK, SLOW] = ["⬜", "🟩", "🟨"];
const ENDINGS: Partial<Record<Status, string>> = { WON: "🏁", LOST: "💥" };
const STOPPED = "🛑";

export const progressAt = (trail: readonly Mark[], atMs: number) =>
  trail.findLast((mark) => mark.atMs <= atMs)?.progress ?? 0;

/**
 * Progress over time, as a hill of emoji. Each column is an eighth of the time, as high as the
 * progress at its end, and yellow if it gained under half of the game's average. No square stands
 * for a cell.
 */
export function hill(trail: readonly Mark[], elapsedMs: number, status: Status): string[] {
  const reached = progressAt(trail, elapsedMs);
  if (!reached) return [];
  const after = (column: number) =>
    column < 0 ? 0 : progressAt(trail, (elapsedMs * (column + 1)) / COLUMNS);
  const columns = Array.from({ length: COLUMNS }, (_, column) => {
    const isSlow = after(column) - after(column - 1) < reached / COLUMNS / 2;
    const height = Math.max(1, Math.round(after(column) * ROWS));
    const squares = Array<string>(height).fill(isSlow ? SLOW : BRISK);
    return column < COLUMNS - 1 ? squares : [...squares.slice(1), ENDINGS[status] ?? STOPPED];
  });
  const top = Math.max(...columns.map((squares) => squares.length));
  return Array.from({ length: top }, (_, row) =>
    columns.map((squares) => squares[top - 1 - row] ?? SKY).join(""),
  );
}
