import { Board, placeWords } from "../board";
import type { ReadBoardFragment } from "../generated/api";
import { plural } from "../lib/format";
import "./pasting.css";

export function factsOf({ width, height, mines, opening }: ReadBoardFragment): string {
  const facts = [
    `${width} × ${height}`,
    mines !== null && plural(mines, "mine"),
    opening && `opens at ${placeWords(opening, false)}`,
  ];
  return facts.filter(Boolean).join(", ");
}

/** A small picture of a board as it was read. It never stands upright, so that it matches its text. */
export function Preview({ board, label }: { board: ReadBoardFragment; label: string }) {
  const { rows, opening } = board;
  return (
    <div class="paste-preview">
      <Board
        label={label}
        rows={rows}
        marks={opening ? [{ ...opening, tone: "safe", words: "the opening" }] : []}
      />
    </div>
  );
}
