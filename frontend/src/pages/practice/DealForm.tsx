import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../../api/hooks";
import type { PlayGameResultFragment } from "../../generated/api";
import { useDealing } from "../../play/server/useDealing";
import { goAndPlay } from "../../play/table/arrival";
import { readyToDeal } from "../../play/table/confirmReplacing";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";

interface Props {
  title: string;
  action: string;
  deal(key: string): Promise<PlayGameResultFragment>;
  children: ComponentChildren;
}

/** Deals a game and goes to play it. After a refusal the form stays as it was filled in. */
export function DealForm({ title, action, deal, children }: Props) {
  const titleId = useId();
  const dealing = useDealing();
  const submit = useAction(async () => {
    if (!(await readyToDeal())) return;
    const { game } = await dealing.deal(deal);
    if (game) goAndPlay(game);
  });
  function onSubmit(event: Event) {
    event.preventDefault();
    submit.run();
  }
  return (
    <form class="practice-form card stack" aria-labelledby={titleId} onSubmit={onSubmit}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <ErrorNotice error={submit.error ?? dealing.delay} />
      <button type="submit" class="button primary" aria-disabled={submit.busy}>
        <Changing>{submit.busy ? "Dealing…" : action}</Changing>
      </button>
    </form>
  );
}
