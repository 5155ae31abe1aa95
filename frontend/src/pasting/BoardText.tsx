import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { VERBATIM } from "../ui/verbatim";
import "./board-text.css";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onInput(text: string): void;
  /** How to write the board. */
  children: ComponentChildren;
}

/** A box for a board written as text, which the browser must neither wrap nor correct. */
export function BoardText({ label, value, placeholder, onInput, children }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input board-text"
        rows={6}
        required
        {...VERBATIM}
        aria-describedby={`${id}-hint`}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-hint`} class="muted small">
        {children}
      </p>
    </div>
  );
}
