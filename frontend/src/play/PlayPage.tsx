import { computed } from "@preact/signals";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { connection } from "../api/socket";
import { address } from "../app/navigation";
import { Failure, Loading } from "../ui/Async";
import { Dialog } from "../ui/Dialog";
import { GameView } from "./GameView";
import { KeyList } from "./KeyList";
import { Picker } from "./Picker";
import { arrive, busy, failure, status, table } from "./table";
import { useShortcuts } from "./useShortcuts";
import "./play.css";

// A signal reaches an attribute without drawing the page again at each move.
const unanswered = computed(() => table.value?.queue.unanswered.value.length);

export default function PlayPage() {
  const followed = table.value;
  const [keysShown, setKeysShown] = useState(false);
  const showKeys = useCallback(() => setKeysShown(true), []);
  const hideKeys = () => setKeysShown(false);
  useShortcuts(showKeys);

  // Back from a replay returns to the game that it came from.
  const sitDown = () => void arrive({ keepEnded: address.peek().arrival === "pop" });
  useLayoutEffect(sitDown, []);
  // A change of player clears the table.
  useLayoutEffect(() => {
    if (!followed && !busy.value && !failure.value) sitDown();
  });

  return (
    <div
      class="play"
      data-game={followed?.id}
      data-status={status}
      data-unanswered={unanswered}
      data-busy={busy.value}
    >
      <h1 class="visually-hidden">Play Minesweeper</h1>
      <Picker />
      {followed ? (
        <GameView followed={followed} showKeys={showKeys} />
      ) : failure.value ? (
        <Failure message={failure.value} retry={sitDown} />
      ) : (
        <Loading
          label={connection.value === "offline" ? "Trying to reach Surefoot…" : "Dealing…"}
        />
      )}
      {keysShown && (
        <Dialog title="Keys" onClose={hideKeys}>
          <KeyList />
          <button type="button" class="button" onClick={hideKeys}>
            Close
          </button>
        </Dialog>
      )}
    </div>
  );
}
