import { useRef, useState } from "preact/hooks";
import type { Meaning } from "../generated/api";
import { plural } from "../lib/format";
import { type Draft, MEANING_WORDS, withMeaning } from "./draft";
import type { Reading } from "./useReading";
import "../ui/disclosure.css";
import "./pasting.css";

interface Props {
  draft: Draft;
  reading: Reading;
  /** What a mark can mean in this kind of board. */
  meanings: readonly Meaning[];
  onDraft(draft: Draft): void;
}

/** Lets the player say what each mark means. It unfolds when a mark is unknown, or has been told. */
export function MarkMeanings({ draft, reading, meanings, onDraft }: Props) {
  // The last list stays until the next has come, or each choice would take the focus away.
  const last = useRef(reading);
  const isTold = draft.marks.length > 0;
  if (reading.marks.length || !(reading.isAwaited || isTold)) last.current = reading;
  const [isInUse, setInUse] = useState(false);
  const { marks, problem } = last.current;
  if (!marks.length) return null;

  // A row that is still being typed ends in unknown spaces.
  const isStuck = problem !== null && marks.some(({ mark, means }) => !means && mark.trim());
  return (
    <details class="disclosure" open={isStuck || isTold || isInUse}>
      <summary>Say what each mark means</summary>
      <div class="paste-marks" onFocusIn={() => setInUse(true)}>
        {marks.map((seen) => (
          <MarkMeaning
            key={seen.mark}
            seen={seen}
            told={draft.marks.find(({ mark }) => mark === seen.mark)?.means}
            offered={meanings.filter((means) => means !== "NUMBER" || /^[1-8]$/.test(seen.mark))}
            onTell={(means) => onDraft(withMeaning(draft, seen.mark, means))}
          />
        ))}
      </div>
    </details>
  );
}

interface MarkProps {
  seen: Reading["marks"][number];
  told: Meaning | undefined;
  offered: readonly Meaning[];
  onTell(means: Meaning | null): void;
}

function MarkMeaning({ seen: { mark, means, count }, told, offered, onTell }: MarkProps) {
  const untold = means ? `Auto: ${MEANING_WORDS[means].toLowerCase()}` : "Choose…";
  return (
    <label>
      <span>
        <code translate={false}>{mark.trim() || "space"}</code>{" "}
        <span class="muted small">{plural(count, "cell")}</span>
      </span>
      <select
        class="input"
        value={told ?? ""}
        onChange={({ currentTarget }) =>
          onTell(offered.find((meaning) => meaning === currentTarget.value) ?? null)
        }
      >
        <option value="">{told ? "Auto" : untold}</option>
        {offered.map((meaning) => (
          <option key={meaning} value={meaning}>
            {MEANING_WORDS[meaning]}
          </option>
        ))}
      </select>
    </label>
  );
}
