import type { Signal } from "@preact/signals";
import type { RenderableProps } from "preact";
import { Icon } from "./Icon";
import { scrollInColumn } from "./scrollInColumn";

interface Props {
  onDismiss(): void;
  tone?: "good" | "warn" | "error";
}

/** A notice about a game, which stays until the player closes it. */
export function Dismissible({ onDismiss, tone, children }: RenderableProps<Props>) {
  return (
    <div ref={scrollInColumn} class={`notice play-dismissible ${tone ?? ""}`}>
      {children}
      <button type="button" class="button quiet square" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export const clearing = (notice: Signal<unknown>) => () => {
  notice.value = null;
};

export function Problem({ message }: { message: Signal<string | null> }) {
  if (message.value === null) return null;
  return (
    <Dismissible onDismiss={clearing(message)} tone="error">
      <p key={message.value} role="alert">
        {message.value}
      </p>
    </Dismissible>
  );
}
