import { useEffect, useState } from "preact/hooks";
import { Changing } from "./Changing";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

interface Props {
  text: string;
  label: string;
  class?: string;
}

/** Copies text. Where the browser refuses, as over plain HTTP, it offers the text to select. */
export function CopyButton({ text, label, class: className = "button" }: Props) {
  const [state, setState] = useState<"idle" | "copied" | "refused">("idle");
  const reset = () => setState("idle");

  useEffect(() => {
    if (state !== "copied") return;
    const timer = setTimeout(reset, 2500);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  }

  return (
    <>
      <button type="button" class={className} onClick={copy}>
        <Icon name={state === "copied" ? "check" : "copy"} />
        <span aria-live="polite">
          <Changing>{state === "copied" ? "Copied" : label}</Changing>
        </span>
      </button>
      {state === "refused" && (
        <Dialog title={label} onClose={reset}>
          <p>This browser keeps its clipboard to itself here. Copy the selected text.</p>
          <textarea
            class="input"
            aria-label="Text to copy"
            rows={4}
            readOnly
            translate={false}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button type="button" class="button" onClick={reset}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}
