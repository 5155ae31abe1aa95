/** What a board shows, and how each cell looks as a result. */

import {
  cellAt,
  differences,
  FLAG,
  HIDDEN,
  isNumber,
  keyOf,
  neighbours,
  neighboursShowing,
  type Point,
  type Rows,
} from "./grid";
import { cellWords, placeWords } from "./speech";

export type Tone = "clue" | "shared" | "safe" | "mine" | "focus" | "wrong" | "area" | ProofTone;

/** These are styled by review/marks.css, and a mark in one of them brings its own words. */
type ProofTone = "dotted" | "broken" | "supposed-safe" | "supposed-mine" | "unproved";

export interface Mark extends Point {
  readonly tone?: Tone | undefined;
  /** A to D: gives a number a shape and a colour of its own. */
  readonly label?: string | undefined;
  /** Drawn without its outline, so as not to compete with the other marks. */
  readonly quiet?: boolean | undefined;
  /** Up to four characters, drawn on a hidden or flagged cell. */
  readonly text?: string | undefined;
  /** What a screen reader adds to the cell's name. */
  readonly words?: string | undefined;
}

export type Marks = readonly Mark[];

export interface BoardState {
  readonly rows: Rows;
  /** The whole board. With it, unopened numbers show dimmed. */
  readonly solution?: Rows | null | undefined;
  /** Of two marks on one cell, the later shows. */
  readonly marks?: Marks | undefined;
  /** Cells that wait for the server's answer, by `keyOf`. */
  readonly pending?: ReadonlySet<string> | undefined;
  readonly upright?: boolean | undefined;
  /** Dims each number that has its flags and no other hidden neighbour. */
  readonly dimFinished?: boolean | undefined;
}

export interface Look {
  /** Its character in `rows`. */
  readonly cell: string;
  /** What a screen reader calls it. */
  readonly name: string;
  readonly face: Face;
}

/** What is seen of a cell: its text, and the data attributes that the style sheets draw. */
export interface Face {
  readonly text: string;
  readonly face: string;
  readonly unopened: string;
  readonly tone: string;
  readonly label: string;
  readonly pending: boolean;
  readonly quiet: boolean;
  /** Whether the text is set small, as a chance must be to fit. */
  readonly note: boolean;
  readonly finished: boolean;
}

const TONE_WORDS: Partial<Record<Tone, string>> = {
  clue: "clue",
  shared: "shared by both numbers",
  safe: "safe",
  mine: "a mine",
  focus: "look here",
  wrong: "wrong",
};

/** The keys of the cells that may look different, between two states of one shape. */
export function keysToRedraw(before: BoardState, after: BoardState): Set<string> {
  const changed = differences(before.rows, after.rows);
  const points = [
    ...changed,
    ...differences(before.solution ?? before.rows, after.solution ?? after.rows),
    ...(after.dimFinished ? changed.flatMap((point) => neighbours(after.rows, point)) : []),
    ...(before.dimFinished === after.dimFinished ? [] : differences([], after.rows)),
  ];
  return new Set([
    ...points.map(keyOf),
    ...[before, after].flatMap((state) => [
      ...(state.pending ?? []),
      ...(state.marks?.map(keyOf) ?? []),
    ]),
  ]);
}

function isFinished(rows: Rows, point: Point): boolean {
  const beside = (cell: string) => neighboursShowing(rows, point, cell).length;
  return beside(HIDDEN) === 0 && String(beside(FLAG)) === cellAt(rows, point);
}

export function looksOf(state: BoardState): (point: Point) => Look {
  const { rows, solution, pending, upright = false, dimFinished = false } = state;
  const marks = new Map(state.marks?.map((mark) => [keyOf(mark), mark]));

  return (point) => {
    const cell = cellAt(rows, point);
    const hidden = cell === HIDDEN;
    const mark = marks.get(keyOf(point));
    const note = hidden || cell === FLAG ? mark?.text : undefined;
    const unopened = hidden && solution ? cellAt(solution, point) : "";
    const isPending = hidden && (pending?.has(keyOf(point)) ?? false);
    const number = isNumber(cell) ? cell : unopened;
    const words = [
      isPending ? "opening" : cellWords(cell, unopened),
      mark?.words ?? (mark?.tone ? TONE_WORDS[mark.tone] : note),
      placeWords(point, upright),
    ];
    return {
      cell,
      name: words.filter(Boolean).join(", "),
      face: {
        text: note ?? (isNumber(number) && number !== "0" ? number : ""),
        face: cell,
        unopened,
        tone: mark?.tone ?? "",
        label: mark?.label ?? "",
        pending: isPending,
        quiet: mark?.quiet ?? false,
        note: Boolean(note) && note !== "?" && note !== "✕",
        finished: dimFinished && cell !== "0" && isFinished(rows, point),
      },
    };
  };
}
