import { useAction } from "../api/hooks";
import { request } from "../api/http";
import { DealPastDailyDocument, type Size } from "../generated/api";
import { useDealing } from "../play/server/useDealing";
import { goAndPlay } from "../play/table/arrival";
import { readyToDeal } from "../play/table/confirmReplacing";
import { ErrorNotice } from "../ui/Async";

interface Props {
  size: Size;
  day: string;
  class?: string;
  children: string;
}

/** Deals a past day's board as practice, and goes to play it. */
export function PractiseButton({ size, day, class: className = "button", children }: Props) {
  const { deal, delay } = useDealing();
  const { run, busy, error } = useAction(async () => {
    if (!(await readyToDeal())) return;
    const { game } = await deal(
      async (key) => (await request(DealPastDailyDocument, { size, day, key })).dealPastDaily,
    );
    if (game) goAndPlay(game);
  });
  return (
    <>
      <button type="button" class={className} aria-disabled={busy} onClick={run}>
        {children}
      </button>
      <ErrorNotice error={error ?? delay} />
    </>
  );
}
