import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../browser/navigation";
import { closeOffer } from "../../play/device/newcomer";
import { isLive } from "../../play/game";
import { dealNew } from "../../play/table/dealing";
import { table } from "../../play/table/table";
import { usualWish } from "../../play/table/wishes";

function goAndPlay() {
  closeOffer();
  const waiting = table.peek()?.game.peek();
  // The board that the page dealt unasked has had its clock running all this while.
  const isStale = waiting?.mode === "FREE" && isLive(waiting) && waiting.moves === 0;
  if (isStale) void dealNew(usualWish());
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
