import { useState } from "preact/hooks";
import { CopyButton } from "./CopyButton";

/** Opens the device's share sheet. Where there is none, or it fails, it copies the text. */
export function ShareButton({ text }: { text: string }) {
  const [hasSheet, setHasSheet] = useState("share" in navigator);
  if (!hasSheet) return <CopyButton text={text} label="Share" />;
  const isCancelled = ({ name }: Error) => name === "AbortError" || name === "InvalidStateError";
  const share = () => navigator.share({ text }).catch((error) => setHasSheet(isCancelled(error)));
  return (
    <button type="button" class="button" onClick={share}>
      Share
    </button>
  );
}
