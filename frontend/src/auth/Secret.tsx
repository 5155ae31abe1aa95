import "./auth.css";

import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../ui/CopyButton";

/** Longer than the gap in a double tap, whose second press may land where the button appears. */
const SETTLE_MS = 600;

interface Props {
  text: string;
  copyLabel: string;
  savedLabel: string;
  onSaved(): void;
}

/** Something that the server gives only once, with the button that puts it away for good. */
export function Secret({ text, copyLabel, savedLabel, onSaved }: Props) {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  function confirm(event: MouseEvent) {
    if (settled !== text || event.detail > 1) return;
    // The button is about to go, and would take the keyboard's place with it.
    document.querySelector("main")?.focus({ preventScroll: true });
    onSaved();
  }
  return (
    <>
      <code class="secret" translate={false}>
        {text}
      </code>
      <div class="row spread fill">
        <CopyButton text={text} label={copyLabel} />
        <button
          type="button"
          class="button primary"
          aria-disabled={settled !== text}
          onClick={confirm}
        >
          {savedLabel}
        </button>
      </div>
    </>
  );
}
