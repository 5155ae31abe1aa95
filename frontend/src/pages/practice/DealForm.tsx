import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { type Deal, useDeal } from "./useDeal";

interface Props {
  title: string;
  action: string;
  deal: Deal;
  children: ComponentChildren;
}

/** After a refusal the form stays as it was filled in. */
export function DealForm({ title, action, deal, children }: Props) {
  const titleId = useId();
  const submit = useDeal();
  function onSubmit(event: Event) {
    event.preventDefault();
    submit.run(deal);
  }
  return (
    <form class="practice-form card stack" aria-labelledby={titleId} onSubmit={onSubmit}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <ErrorNotice error={submit.error} />
      <button type="submit" class="button primary" aria-disabled={submit.busy}>
        <Changing>{submit.busy ? "Dealing…" : action}</Changing>
      </button>
    </form>
  );
}
