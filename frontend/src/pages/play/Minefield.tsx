import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board, type BoardProps, HIDDEN, isNumber, keyOf, pointsWhere } from "../../board";
import { noteMarks } from "../../play/device/notes";
import { boardPreferences, flagMode, pencilMarks } from "../../play/device/preferences";
import { isVeiled, veiled } from "../../play/device/results";
import type { FollowedGame } from "../../play/following/followedGame";
import { isLive } from "../../play/game";
import { coming } from "../../play/table/dealing";
import { titleOf } from "../../play/words";
import type { Overlay } from "../../review/panels";
import { play } from "./commands";
import { Instruments } from "./Instruments";
import { playBoard } from "./playBoard";

interface Props {
  followed: FollowedGame;
  overlay: ReadonlySignal<Overlay | null>;
  upright: boolean;
  /** Stands between the instruments and the board. */
  children?: ComponentChildren;
}

type Shown = Pick<BoardProps, "rows" | "solution" | "marks" | "pending" | "changing" | "onMove">;

function shownOf(followed: FollowedGame, overlay: Overlay | null): Shown {
  const game = followed.game.value;
  const next = coming.value;
  if (next?.takesDig) {
    const rows = game.rows.map((row) => HIDDEN.repeat(row.length));
    return { rows, pending: new Set(next.dig ? [keyOf(next.dig)] : []), onMove: play };
  }
  if (isLive(game)) {
    const changing = computed(() => {
      // An ending waits for the next render, which knows whether its mines may be seen.
      if (!isLive(followed.game.value)) return null;
      const { rows, pending } = followed.picture.value;
      const marks = [...noteMarks(game.id, rows, pencilMarks.value), ...(overlay?.marks ?? [])];
      return { rows, pending, marks };
    });
    return { rows: game.rows, changing, onMove: next ? undefined : play };
  }
  if (isVeiled(game)) return { rows: veiled(game.rows) };
  if (overlay?.rows) return { rows: overlay.rows, marks: overlay.marks };
  return { rows: game.rows, solution: game.solution, marks: overlay?.marks };
}

/** The board with its header. Between a press and its answer, nothing else is drawn again. */
export function Minefield({ followed, overlay, upright, children }: Props) {
  const game = followed.game.value;
  // One board that waits for a first dig is as good as another, so a press may outlast the deal.
  const waitedForDig = useMemo(() => game.status === "READY", [followed]);
  const subject = waitedForDig || coming.value?.takesDig ? `${game.width} ${game.height}` : game.id;

  // On a board taller than the screen, the clock would start with the opening out of sight.
  useLayoutEffect(() => {
    if (!isLive(game)) return;
    const opening = game.moves > 0 ? [] : pointsWhere(game.rows, isNumber);
    // After the router has put the page at its top.
    queueMicrotask(() => playBoard.current?.reveal(opening, innerHeight));
  }, [followed]);

  const head = useMemo(
    () => (
      <div class="play-head">
        <Instruments followed={followed} />
        {children}
      </div>
    ),
    [followed, children],
  );

  const preferences = boardPreferences();
  return (
    <Board
      {...preferences}
      {...shownOf(followed, overlay.value)}
      label={`Minefield: ${titleOf(game)}`}
      description="Arrow keys move. Question mark lists the keys."
      dimFinished={preferences.dimFinished && isLive(game) && !overlay.value}
      upright={upright}
      flagMode={flagMode.value}
      subject={subject}
      handle={playBoard}
    >
      {head}
    </Board>
  );
}
