import { useState } from "preact/hooks";
import { CopyButton } from "./CopyButton";

/** Lines of text, a link, or a link with the words that introduce it. */
type Content = { text: string; url?: string } | { text?: string; url: string };

type Props = Content & { label?: string; class?: string };

// The second is a double tap, while the sheet is still up.
const isCancelled = ({ name }: Error) => name === "AbortError" || name === "InvalidStateError";

/** Opens the device's share sheet. Where there is none, or it fails, it copies. */
export function ShareButton({ text, url, label = "Share", class: className = "button" }: Props) {
  const [hasFailed, setHasFailed] = useState(false);
  if (hasFailed || !("share" in navigator)) {
    return (
      <CopyButton
        text={[text, url].filter(Boolean).join("\n")}
        label={hasFailed ? "Copy instead" : label}
        class={className}
      />
    );
  }
  const share = () =>
    navigator.share({ text, url }).catch((error) => setHasFailed(!isCancelled(error)));
  return (
    <button type="button" class={className} onClick={share}>
      {label}
    </button>
  );
}
