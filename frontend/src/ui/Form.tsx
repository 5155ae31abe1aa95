import type { ComponentChildren, TargetedEvent } from "preact";
import { useAction } from "../api/hooks";
import { ErrorNotice } from "./Async";

interface Props<Name extends string> {
  /** The label of the submit button. */
  action: string;
  danger?: boolean;
  /** Gets each input's text by its name. If it throws, the form says why and keeps what was typed. */
  onSubmit(values: Record<Name, string>): Promise<unknown>;
  children: ComponentChildren;
}

export function Form<Name extends string>({ action, danger, onSubmit, children }: Props<Name>) {
  const { run, busy, error } = useAction(async (form: HTMLFormElement) => {
    await onSubmit(Object.fromEntries(new FormData(form)) as Record<Name, string>);
    form.reset();
  });
  function submit(event: TargetedEvent<HTMLFormElement>) {
    event.preventDefault();
    run(event.currentTarget);
  }
  return (
    <form class="stack" method="post" onSubmit={submit}>
      {children}
      <ErrorNotice error={error} />
      <button type="submit" class={`button ${danger ? "danger" : "primary"}`} aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
