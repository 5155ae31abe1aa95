import type { ComponentChildren, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { ErrorNotice } from "./Async";

interface Props<Name extends string> {
  /** The label of the submit button. */
  action: string;
  danger?: boolean;
  /** Says that it worked, until the form is sent again. */
  done?: string;
  /** Gets each input's text by its name. If it throws, the form says why and keeps what was typed. */
  onSubmit(values: Record<Name, string>): Promise<unknown>;
  children: ComponentChildren;
}

const ignoreSecondPress = (event: MouseEvent) => event.detail > 1 && event.preventDefault();

export function Form<Name extends string>(props: Props<Name>) {
  const { action, danger, done, onSubmit, children } = props;
  const [isDone, setDone] = useState(false);
  const { run, busy, error } = useAction(async (form: HTMLFormElement) => {
    setDone(false);
    await onSubmit(Object.fromEntries(new FormData(form)) as Record<Name, string>);
    form.reset();
    setDone(true);
  });
  function submit(event: TargetedEvent<HTMLFormElement>) {
    event.preventDefault();
    run(event.currentTarget);
  }
  return (
    <form class="stack" method="post" onSubmit={submit}>
      {children}
      <ErrorNotice error={error} />
      <button
        type="submit"
        class={`button ${danger ? "danger" : "primary"}`}
        aria-disabled={busy}
        onClick={ignoreSecondPress}
      >
        {action}
      </button>
      {isDone && done && (
        <p class="notice good" role="alert">
          {done}
        </p>
      )}
    </form>
  );
}
