import type { ComponentChildren, Ref } from "preact";
import { useId } from "preact/hooks";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { type Deal, useDeal } from "./useDeal";

interface Props {
  title: string;
  action: string;
  /** Null while there is no board to deal. */
  deal: Deal | null;
  /** Whether it is still to be learnt if there is one. */
  isAwaited?: boolean;
  onNothingToDeal?(): void;
  button?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

/** After a refusal the form stays as it was filled in. */
export function DealForm(props: Props) {
  const { title, action, deal, isAwaited, onNothingToDeal, button, children } = props;
  const titleId = useId();
  const submit = useDeal();
  function onSubmit(event: Event) {
    event.preventDefault();
    if (deal) submit.run(deal);
    else onNothingToDeal?.();
  }
  return (
    <form class="practice-form card stack" aria-labelledby={titleId} onSubmit={onSubmit}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <ErrorNotice error={submit.error} />
      <button
        ref={button}
        type="submit"
        class="button primary"
        aria-disabled={submit.busy || isAwaited}
      >
        <Changing>{submit.busy ? "Dealing…" : action}</Changing>
      </button>
    </form>
  );
}
