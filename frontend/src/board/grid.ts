/** Reading a board as the API sends it: one string a row, one character a cell. */

export type Rows = readonly string[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const HIDDEN = ".";
export const FLAG = "F";

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

/** The cell's character, or "" off the board. */
export const cellAt = (rows: Rows, { x, y }: Point): string => rows[y]?.[x] ?? "";

export const isNumber = (cell: string): boolean => cell >= "0" && cell <= "8";

export const includesPoint = (points: readonly Point[], { x, y }: Point): boolean =>
  points.some((point) => point.x === x && point.y === y);

/** A point as a key for sets and maps. */
export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The eight steps to a cell's neighbours, in reading order. */
export const STEPS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

export function neighbours(rows: Rows, point: Point): Point[] {
  return STEPS.map((step) => add(point, step)).filter((near) => cellAt(rows, near) !== "");
}

export function neighboursShowing(rows: Rows, point: Point, cell: string): Point[] {
  return neighbours(rows, point).filter((near) => cellAt(rows, near) === cell);
}

export function pointsWhere(rows: Rows, matches: (cell: string) => boolean): Point[] {
  return rows.flatMap((row, y) => [...row].flatMap((cell, x) => (matches(cell) ? { x, y } : [])));
}

export function withCell(rows: Rows, { x, y }: Point, cell: string): Rows {
  return rows.map((row, index) => (index === y ? row.slice(0, x) + cell + row.slice(x + 1) : row));
}

/** The cells in which two pictures of one board differ. */
export function differences(before: Rows, after: Rows): Point[] {
  const points: Point[] = [];
  after.forEach((row, y) => {
    if (row === before[y]) return;
    for (let x = 0; x < row.length; x++) if (row[x] !== before[y]?.[x]) points.push({ x, y });
  });
  return points;
}
