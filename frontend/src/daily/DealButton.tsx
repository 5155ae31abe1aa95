import { useAction } from "../api/hooks";
import { request } from "../api/http";
import {
  AbsenceLimitDocument,
  DealDailyDocument,
  type PlayGameFragment,
  type Size,
} from "../generated/api";
import { SIZE_LABELS } from "../lib/labels";
import { useDealing } from "../play/server/useDealing";
import { mayDealOverCurrentGame } from "../play/table/confirmReplacing";
import { absenceWords } from "../play/words";
import { ErrorNotice } from "../ui/Async";
import { confirm } from "../ui/confirm";

interface Props {
  size: Size;
  /** Whether the first attempt was cut short. */
  again: boolean;
  label?: string;
  /** Asked for at the press, if the page does not know it. */
  absenceMs?: number;
  onDealt(game: PlayGameFragment): void;
}

function termsOf(again: boolean, absenceMs: number): string {
  const attempt = again
    ? "The board and the clock start afresh. A win is ranked, and marked as a second deal."
    : "This is your one attempt. It counts from the deal, and the clock starts at once.";
  return `${attempt} ${absenceWords(absenceMs)}`;
}

export function DealButton({ size, again, label, absenceMs, onDealt }: Props) {
  const { deal, delay } = useDealing();
  const { run, busy, error } = useAction(async () => {
    const limitMs = absenceMs ?? (await request(AbsenceLimitDocument)).timeouts.absenceMs;
    const ready = await confirm({
      title: `Deal today's ${SIZE_LABELS[size]}${again ? " again" : ""}?`,
      message: termsOf(again, limitMs),
      action: "Deal",
      cancel: "Not yet",
    });
    if (!ready || !(await mayDealOverCurrentGame())) return;
    const { game } = await deal(
      async (key) => (await request(DealDailyDocument, { size, key })).deal,
    );
    if (game) onDealt(game);
  });
  return (
    <>
      <button type="button" class="button primary" aria-disabled={busy} onClick={run}>
        {label ?? (again ? "Deal again" : `Deal ${SIZE_LABELS[size]}`)}
      </button>
      <ErrorNotice error={error ?? delay} />
      {error?.code === "GAME_IN_PROGRESS" && <a href="/">Back to that game</a>}
    </>
  );
}
