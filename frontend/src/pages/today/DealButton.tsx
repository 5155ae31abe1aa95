import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted, newKey } from "../../api/operation";
import {
  DealDailyDocument,
  PlayCurrentGameDocument,
  type PlayGameFragment,
  type Size,
} from "../../generated/api";
import { SIZE_LABELS } from "../../lib/labels";
import { mayEnd } from "../../play/confirmReplacing";
import { ErrorNotice } from "../../ui/Async";
import { confirm } from "../../ui/confirm";

interface Props {
  size: Size;
  /** Whether the first attempt was cut short. */
  again: boolean;
  onDealt(game: PlayGameFragment): void;
}

/** A live daily is never given up from here: the server returns it, or refuses the deal. */
async function mayDealOverCurrentGame(): Promise<boolean> {
  const { currentGame } = await request(PlayCurrentGameDocument);
  return !currentGame || currentGame.mode === "DAILY" || mayEnd(currentGame, "Start a new game");
}

export function DealButton({ size, again, onDealt }: Props) {
  const { run, busy, error } = useAction(async () => {
    const ready = await confirm({
      title: `Deal today's ${SIZE_LABELS[size]}${again ? " again" : ""}?`,
      message: again
        ? "The board and the clock start afresh. A win is ranked, and marked as a second deal."
        : "This is your one attempt. It counts from the deal, and the clock starts at once.",
      action: "Deal",
      cancel: "Not yet",
    });
    if (!ready || !(await mayDealOverCurrentGame())) return;
    const { game } = accepted((await request(DealDailyDocument, { size, key: newKey() })).deal);
    if (game) onDealt(game);
  });
  return (
    <>
      <button type="button" class="button primary" aria-disabled={busy} onClick={run}>
        {again ? "Deal again" : `Deal ${SIZE_LABELS[size]}`}
      </button>
      <ErrorNotice error={error} />
      {error?.code === "GAME_IN_PROGRESS" && <a href="/">Back to that game</a>}
    </>
  );
}
