import type { ComponentChildren, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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

const SLOW_MS = 3000;

/** Drawn only while the form waits, so that a hurried person does not reload. */
function StillWaiting() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class={isSlow ? "muted small" : "visually-hidden"} role="status">
      {isSlow && "Still waiting. When many people are here at once, it can take a minute."}
    </p>
  );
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
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    element.current?.querySelector(".notice.error")?.scrollIntoView({ block: "nearest" });
  }, [error]);
  function submit(event: TargetedEvent<HTMLFormElement>) {
    event.preventDefault();
    run(event.currentTarget);
  }
  return (
    <form ref={element} class="stack" method="post" onSubmit={submit}>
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
      {busy && <StillWaiting />}
      {isDone && done && (
        <p class="notice good" role="alert">
          {done}
        </p>
      )}
    </form>
  );
}
