import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../browser/navigation";
import { closeOffer } from "../../play/device/newcomer";
import { isLive } from "../../play/game";
import { arrive } from "../../play/table/arrival";
import { deal } from "../../play/table/dealing";
import { inTurn, table } from "../../play/table/table";
import { usualWish } from "../../play/table/wishes";

const STALE_MS = 2000;

/** The board that the play page dealt unasked has had its clock running all this while. */
async function replaceStaleBoard() {
  const game = table.peek()?.progress;
  const isUntouched = game?.mode === "FREE" && isLive(game) && game.moves === 0;
  if (isUntouched && game.elapsedMs >= STALE_MS) await deal(usualWish());
}

function goAndPlay() {
  closeOffer();
  // After a reload, only the server knows of that board.
  void arrive("link");
  void inTurn(replaceStaleBoard);
  navigate("/");
}

/** The way from the guided board to a real one. */
export function Farewell({ isWon }: { isWon: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => (isWon ? button.current?.focus() : undefined), [isWon]);
  return (
    <button
      key={isWon}
      ref={button}
      type="button"
      class={isWon ? "button primary" : "button quiet small"}
      onClick={goAndPlay}
    >
      {isWon ? "Play a real board" : "Skip to a real board"}
    </button>
  );
}
