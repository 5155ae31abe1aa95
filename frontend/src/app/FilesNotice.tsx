/** What became of files that were dropped on the page, away from the card that lists them. */

import "./files-notice.css";

import { address } from "../browser/navigation";
import { CARD_ADDRESS } from "../importing/card";
import { importReplays, imports } from "../importing/importReplays";
import { summaryOf } from "../importing/summary";
import { filesNotice } from "../pages/play/Notices";
import { Changing } from "../ui/Changing";
import { Dismissible } from "../ui/Dismissible";

export function importDropped(files: File[]): void {
  importReplays(files);
  filesNotice.value = <FilesNotice />;
  // The card and the replay speak for themselves.
  const from = address.peek().path;
  const stop = address.subscribe(({ path }) => {
    if (path === from && path !== "/practice") return;
    dismiss();
    queueMicrotask(() => stop());
  });
}

function dismiss() {
  filesNotice.value = null;
}

function FilesNotice() {
  const [outcomes, waiting] = [imports.outcomes.value, imports.waiting.value];
  const hold = imports.hold.value;
  const only = outcomes.length === 1 && !waiting.length ? outcomes[0] : undefined;
  if (only && "refusal" in only) return <Refusal cause={only.refusal} />;
  return (
    <Dismissible onDismiss={dismiss} tone={hold ? "warn" : undefined}>
      <p>
        <Changing>{hold ? "Importing has paused." : summaryOf(outcomes, waiting)}</Changing>{" "}
        <a key={only?.gameId} href={only ? `/game/${only.gameId}` : CARD_ADDRESS}>
          {only ? "Watch it" : "See the list"}
        </a>
      </p>
    </Dismissible>
  );
}

function Refusal({ cause }: { cause: string }) {
  return (
    <Dismissible onDismiss={dismiss} tone="error">
      <p>
        Not imported. <span class="files-cause">{cause}</span>
        <a class="files-cause-link" href={CARD_ADDRESS}>
          See why
        </a>
      </p>
    </Dismissible>
  );
}
