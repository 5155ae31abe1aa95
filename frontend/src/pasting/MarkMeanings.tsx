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
  // The last list stays while the next is awaited, or each choice would take the focus away.
  const seen = useRef(reading.marks);
  if (!reading.isAwaited) seen.current = reading.marks;
  const [isOpen, setOpen] = useState(false);
  const isNeeded = draft.marks.length > 0 || seen.current.some(({ means }) => !means);
  if (!seen.current.length) return null;

  return (
    <details class="disclosure" open={isOpen || isNeeded}>
      <summary>Say what each mark means</summary>
      <div class="paste-marks" onFocusIn={() => setOpen(true)}>
        {seen.current.map(({ mark, means, count }) => {
          const told = draft.marks.find((said) => said.mark === mark)?.means;
          const guess = !told && means ? `Read as: ${MEANING_WORDS[means].toLowerCase()}` : null;
          return (
            <label key={mark}>
              <span>
                <code translate={false}>{mark.trim() || "space"}</code>{" "}
                <span class="muted small">{plural(count, "cell")}</span>
              </span>
              <select
                class="input"
                value={told ?? ""}
                onChange={({ currentTarget: { value } }) =>
                  onDraft(withMeaning(draft, mark, meanings.find((one) => one === value) ?? null))
                }
              >
                <option value="">{guess ?? (told ? "Work it out" : "Choose…")}</option>
                {meanings
                  .filter((meaning) => meaning !== "NUMBER" || /\d/.test(mark))
                  .map((meaning) => (
                    <option key={meaning} value={meaning}>
                      {MEANING_WORDS[meaning]}
                    </option>
                  ))}
              </select>
            </label>
          );
        })}
      </div>
    </details>
  );
}
