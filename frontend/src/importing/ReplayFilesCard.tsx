import "./importing.css";

import { useEffect, useRef } from "preact/hooks";
import { useSeconds } from "../browser/useSeconds";
import { formatDuration } from "../lib/format";
import { Failure } from "../ui/Async";
import { Changing } from "../ui/Changing";
import { FileDrop } from "../ui/FileDrop";
import { Name } from "../ui/Name";
import { CARD_ID } from "./card";
import { importReplays, imports } from "./importReplays";
import type { Outcome } from "./queue";
import { summaryOf } from "./summary";

export function ReplayFilesCard() {
  return (
    <section id={CARD_ID} class="card stack" aria-label="Review a replay file" tabIndex={-1}>
      <div class="replay-files-offer">
        <div>
          <h2>Review a replay file</h2>
          <p class="muted small">
            From Arbiter, Viennasweeper, Minesweeper Clone or Metasweeper: AVF, RMV, MVF, EVF or
            RAWVF. Each game joins your history as practice, and the name in its file is not kept.
          </p>
        </div>
        <FileDrop multiple onFiles={importReplays}>
          or drop one, or many, here
        </FileDrop>
      </div>
      <Progress />
    </section>
  );
}

function Progress() {
  const [outcomes, waiting] = [imports.outcomes.value, imports.waiting.value];
  const hold = imports.hold.value;
  const total = outcomes.length + waiting.length;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (waiting.length) element.current?.scrollIntoView({ block: "nearest" });
  }, [total]);
  if (!total) return null;

  /** The button that was pressed is about to go. */
  function keepingFocus(action: () => unknown) {
    document.getElementById(CARD_ID)?.focus({ preventScroll: true });
    action();
  }
  return (
    <div ref={element} class="stack replay-files-progress">
      {(total > 1 || waiting.length > 0) && (
        <div class="row spread">
          <b class="numeric">
            <Changing>{summaryOf(outcomes, waiting)}</Changing>
          </b>
          {waiting.length > 0 && (
            <button
              type="button"
              class="button small"
              onClick={() => keepingFocus(() => imports.stop())}
            >
              Stop
            </button>
          )}
        </div>
      )}
      {hold?.until && <Pause until={hold.until} />}
      {hold && !hold.until && (
        <Failure message={hold.cause} retry={() => keepingFocus(() => imports.resume())} />
      )}
      <Outcomes outcomes={outcomes} total={total} />
    </div>
  );
}

function Pause({ until }: { until: number }) {
  const left = formatDuration(until - useSeconds(until) + 999);
  return (
    <p class="notice warn numeric">
      <Changing>{`Surefoot takes only so many files at a time. The rest go on in ${left}, if this tab stays open.`}</Changing>
    </p>
  );
}

function Outcomes({ outcomes, total }: { outcomes: readonly Outcome[]; total: number }) {
  return (
    <ol
      class="replay-files-list"
      aria-label="Files"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the keys.
      tabIndex={0}
      style={{ "--files": total }}
    >
      {outcomes.map((outcome, place) => (
        <li key={place}>
          {"gameId" in outcome ? (
            <a href={`/game/${outcome.gameId}`}>
              <Name>{outcome.name}</Name>
            </a>
          ) : (
            <>
              <Name>{outcome.name}</Name> <span class="badge error">Refused</span>
              <p class="muted small">{outcome.refusal}</p>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
