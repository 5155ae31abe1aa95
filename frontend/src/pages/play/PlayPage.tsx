import { computed } from "@preact/signals";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { useUpright } from "../../board";
import { matchesMedia } from "../../browser/media";
import { address } from "../../browser/navigation";
import { arrive } from "../../play/table/arrival";
import { offlinePlay } from "../../play/table/offlinePlay";
import { busy, failure, status, table } from "../../play/table/table";
import { Failure, Loading } from "../../ui/Async";
import { Dialog } from "../../ui/Dialog";
import { KeyList } from "../../ui/KeyList";
import { GameView } from "./GameView";
import { resumeOffline, useIsCutOff } from "./offlineCode";
import { focusBoard } from "./playBoard";
import { useShortcuts } from "./useShortcuts";
import "./play.css";
import "./instruments.css";
import "./side.css";

// A signal reaches an attribute without drawing the page again at each move.
const unanswered = computed(() => table.value?.queue.unanswered.value.length);

const LANDSCAPE = "(orientation: landscape) and (min-width: 36rem)";
const TABLET = "(min-width: 44rem)";

export default function PlayPage() {
  const followed = table.value;
  const { width = 0, height = 0 } = followed?.game.peek() ?? {};
  const upright = useUpright(width, height);
  const beside = matchesMedia(LANDSCAPE) || (upright && matchesMedia(TABLET));
  const [keysShown, setKeysShown] = useState(false);
  const showKeys = useCallback(() => setKeysShown(true), []);
  const hideKeys = () => setKeysShown(false);
  useShortcuts(showKeys);
  const isCutOff = useIsCutOff();
  const offline = offlinePlay.value;

  const sitDown = () => void arrive(address.peek().arrival, resumeOffline);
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
      data-layout={beside ? "beside" : "under"}
      style={{ "--board-columns": upright ? height : width }}
    >
      <h1 class="visually-hidden">Play Minesweeper</h1>
      {followed ? (
        <GameView followed={followed} upright={upright} beside={beside} showKeys={showKeys} />
      ) : failure.value ? (
        <Failure message={failure.value} retry={sitDown} />
      ) : (
        <Loading label={isCutOff ? "Trying to reach Surefoot…" : "Dealing…"} />
      )}
      {!followed && (isCutOff || failure.value) && offline && (
        <offline.Offer onDealt={focusBoard} isAlone />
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
