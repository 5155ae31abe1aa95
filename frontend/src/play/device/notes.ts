/** What is written on the live board besides flags. It stays on the device. */

import {
  cellAt,
  FLAG,
  HIDDEN,
  includesPoint,
  type Marks,
  type Move,
  type Point,
  type Rows,
} from "../../board";
import { storedSignal } from "../../browser/storage";

interface Notes {
  readonly game: string;
  readonly pencil: readonly Point[];
  /** The cells that a hint has shown to be safe. */
  readonly ticks: readonly Point[];
}

function revivePoints(stored: unknown): Point[] {
  if (!Array.isArray(stored)) return [];
  return stored.filter((point) => Number.isInteger(point?.x) && Number.isInteger(point?.y));
}

const notes = storedSignal("notes", (stored): Notes => {
  const { game, pencil, ticks } = (stored ?? {}) as Record<string, unknown>;
  return { game: String(game), pencil: revivePoints(pencil), ticks: revivePoints(ticks) };
});

const notesOn = (game: string): Notes =>
  notes.value.game === game ? notes.value : { game, pencil: [], ticks: [] };

export function tick(game: string, cells: readonly Point[]): void {
  const before = notesOn(game);
  const fresh = cells.filter((cell) => !includesPoint(before.ticks, cell));
  if (fresh.length > 0) notes.value = { ...before, ticks: [...before.ticks, ...fresh] };
}

/** Flagging goes round: a flag, a pencil mark, nothing. Says what became of the cell's mark. */
export function pencil(game: string, move: Move): "written" | "erased" | null {
  if (move.kind !== "flag") return null;
  const before = notesOn(game);
  const others = before.pencil.filter(({ x, y }) => x !== move.x || y !== move.y);
  if (move.on && others.length === before.pencil.length) return null;
  notes.value = { ...before, pencil: move.on ? others : [...others, { x: move.x, y: move.y }] };
  return move.on ? "erased" : "written";
}

/** Each note lasts until its cell is opened. */
export function noteMarks(game: string, rows: Rows, withPencil: boolean): Marks {
  const { pencil, ticks } = notesOn(game);
  const on = (points: readonly Point[], ...cells: string[]) =>
    points.filter((point) => cells.includes(cellAt(rows, point)));
  return [
    ...on(withPencil ? pencil : [], HIDDEN).map((at) => ({
      ...at,
      text: "?",
      words: "pencil mark",
    })),
    ...on(ticks, HIDDEN, FLAG).map((at) => ({ ...at, tone: "safe" as const })),
  ];
}
