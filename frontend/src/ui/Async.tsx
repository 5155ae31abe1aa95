import type { ComponentChildren } from "preact";
import type { Resource } from "../api/hooks";

function Stones() {
  return (
    <svg class="stones" viewBox="0 0 72 30" aria-hidden="true">
      <rect x="2" y="15" width="20" height="13" rx="6" />
      <rect x="27" y="9" width="19" height="12" rx="5.5" opacity=".7" />
      <rect x="51" y="3" width="17" height="11" rx="5" opacity=".4" />
    </svg>
  );
}

export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <div class="state loading" role="status">
      <Stones />
      {label}
    </div>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return (
    <div class="state">
      <Stones />
      {children}
    </div>
  );
}

/** Why a form or button failed. Renders nothing without an error. */
export function ErrorNotice({ error }: { error?: { message: string } | null }) {
  return error ? (
    <p class="notice error" role="alert">
      {error.message}
    </p>
  ) : null;
}

export function Failure({ message, retry }: { message: string; retry?: () => void }) {
  return (
    <div class="state">
      <ErrorNotice error={{ message }} />
      {retry && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

interface Props<Data> {
  of: Resource<Data>;
  children(data: Data): ComponentChildren;
}

/** Shows a resource's data, or that it is loading, or why it failed. */
export function Async<Data>({ of: { data, error, reload }, children }: Props<Data>) {
  if (error) return <Failure message={error.message} retry={reload} />;
  return data === undefined ? <Loading /> : children(data);
}
