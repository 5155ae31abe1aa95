import { Board, type BoardProps, FLAG, keyOf, withCell } from "../../board";
import type { PuzzleFragment } from "../../generated/api";
import { plural } from "../../lib/format";
import { boardPreferences } from "../../play/device/preferences";
import type { Overlay } from "../../review/panels";
import { markAll } from "../../review/steps";
import type { Claim } from "./answers";

interface Props extends Pick<BoardProps, "handle" | "upright" | "flagMode" | "onMove"> {
  puzzle: PuzzleFragment;
  /** An answer that has no verdict yet. */
  waiting: Claim | null | undefined;
  /** The step of a proof. */
  overlay: Overlay | null;
}

type Shown = Pick<BoardProps, "rows" | "marks" | "pending">;

function shownOf({ puzzle: { rows, answer }, waiting, overlay }: Props): Shown {
  if (waiting?.isMine) return { rows: withCell(rows, waiting, FLAG) };
  if (waiting) return { rows, pending: new Set([keyOf(waiting)]) };
  if (!answer?.cell) return { rows, ...overlay };
  const { cell, isMine, verdict } = answer;
  if (verdict !== "RIGHT") {
    const pick = markAll([cell], { tone: "wrong", text: "✕", words: "your answer" });
    return { rows: overlay?.rows ?? rows, marks: [...pick, ...(overlay?.marks ?? [])] };
  }
  if (overlay) return { rows, ...overlay };
  const marks = markAll([cell], { tone: "safe", words: "your answer" });
  return { rows: isMine ? withCell(rows, cell, FLAG) : rows, marks };
}

export function PuzzleBoard(props: Props) {
  const { puzzle, handle, upright, flagMode, onMove } = props;
  const { longPressMs, vibrate, clickChords, keysFollowMouse } = boardPreferences();
  return (
    <div class="puzzle-board" data-cut={upright ? undefined : puzzle.cutEdges.join(" ")}>
      <Board
        {...{ longPressMs, vibrate, clickChords, keysFollowMouse }}
        {...{ handle, upright, flagMode, onMove }}
        {...shownOf(props)}
        label="Puzzle"
        description="Arrow keys move. Enter opens a cell, and F flags it."
      />
      {puzzle.minesLeft !== null && (
        <p class="badge warn">{plural(puzzle.minesLeft, "mine")} left</p>
      )}
    </div>
  );
}
