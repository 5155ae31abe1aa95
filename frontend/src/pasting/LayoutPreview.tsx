import { useState } from "preact/hooks";
import { storedSignal } from "../browser/storage";
import type { ReadBoardFragment } from "../generated/api";
import { Preview } from "./Preview";

const isAlwaysCovered = storedSignal("preview-covered", (stored) => stored === true);

interface Props {
  board: ReadBoardFragment;
  /** Whether the pasted text itself keeps the mines from sight. */
  isSecret: boolean;
}

/** Gives away no more than the text did, since the board is about to be played. */
export function LayoutPreview({ board, isSecret }: Props) {
  const [uncovered, setUncovered] = useState<string | null>(null);
  const showsMines = !isAlwaysCovered.value && (!isSecret || uncovered === board.text);
  const rows = showsMines ? board.rows : board.rows.map((row) => row.replaceAll("*", "."));
  return (
    <>
      <Preview board={{ ...board, rows }} label="The board as it was read" />
      <label class="check">
        <input
          type="checkbox"
          checked={showsMines}
          onChange={({ currentTarget: { checked } }) => {
            isAlwaysCovered.value = !checked;
            setUncovered(board.text);
          }}
        />
        Show the mines
      </label>
    </>
  );
}
