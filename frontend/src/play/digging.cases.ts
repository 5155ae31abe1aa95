/** For tests: the games that `tests/engine/digging_cases.py` has had the engine play. */

import type { Move } from "../board";
import lines from "./digging.cases.jsonl?raw";
import type { Game } from "./game";

interface Line {
  known: string[];
  opening: [x: number, y: number];
  moves: [action: "open" | "chord" | "flag" | "unflag", x: number, y: number, logged: string][];
  /** After the last move, with no mine shown. */
  rows: string[];
  ending: Pick<Game, "status" | "rows" | "minesLeft" | "moves" | "version">;
}

function caseOf({ opening: [x, y], moves, ...rest }: Line) {
  return {
    ...rest,
    opening: { x, y },
    moves: moves.map(
      ([kind, x, y]): Move =>
        kind === "open" || kind === "chord"
          ? { kind, x, y }
          : { kind: "flag", x, y, on: kind === "flag" },
    ),
    logged: moves.map((move) => move[3]),
  };
}

export const engineCases = () =>
  lines
    .trim()
    .split("\n")
    .map((line) => caseOf(JSON.parse(line)));
