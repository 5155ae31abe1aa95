import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Board, reveal } from "../board";
import { isNumber, pointsWhere } from "../board/grid";
import type { FollowedGame } from "./followedGame";
import { isLive } from "./game";
import { Instruments } from "./Instruments";
import type { Overlay } from "./panels";
import { boardPreferences } from "./preferences";
import { busy, play } from "./table";
import { titleOf } from "./words";

interface Props {
  followed: FollowedGame;
  overlay: Overlay | null;
  upright: boolean;
}

/** The board with its header. Between a press and its answer, nothing else is drawn again. */
export function Minefield({ followed, overlay, upright }: Props) {
  const game = followed.game.value;
  const { rows, pending } = followed.picture.value;
  const flagMode = useSignal(false);

  // On a board taller than the screen, the clock would start with the opening out of sight.
  useLayoutEffect(() => {
    if (!isLive(game) || game.moves > 0) return;
    // After the router has put the page at its top.
    queueMicrotask(() => reveal(pointsWhere(game.rows, isNumber), innerHeight));
  }, [followed]);

  return (
    <Board
      {...boardPreferences()}
      label={`Minefield: ${titleOf(game)}`}
      description="Arrow keys move. Question mark lists the keys."
      rows={overlay?.rows ?? rows}
      solution={overlay?.rows ? null : game.solution}
      marks={overlay?.marks}
      pending={pending}
      upright={upright}
      flagMode={flagMode.value}
      onMove={isLive(game) || busy.value ? play : undefined}
    >
      <Instruments clock={followed.clock} minesLeft={followed.minesLeft} flagMode={flagMode} />
    </Board>
  );
}
