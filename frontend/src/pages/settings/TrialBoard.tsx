import { useState } from "preact/hooks";
import { Board, FLAG, HIDDEN, type Move, type Rows, withCell } from "../../board";
import { boardPreferences } from "../../play/device/preferences";

/** A few cells to flag, so that a setting can be felt without risking a game. */
export function TrialBoard() {
  const [rows, setRows] = useState<Rows>(["......", "......"]);
  function flag(move: Move) {
    if (move.kind === "flag") setRows(withCell(rows, move, move.on ? FLAG : HIDDEN));
  }
  return (
    <section class="stack settings-trial">
      <div>
        <h2>Try it</h2>
        <p class="muted small">
          Flag these cells with a long press or a right click. None hides a mine.
        </p>
      </div>
      <Board
        {...boardPreferences()}
        label="Cells to try the settings on"
        rows={rows}
        onMove={flag}
      />
    </section>
  );
}
