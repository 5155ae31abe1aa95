import { useId, useRef } from "preact/hooks";
import type { Grade } from "../../generated/api";
import { GRADE_MEANINGS, GRADE_OPTIONS } from "../../lib/labels";
import { Changing } from "../../ui/Changing";
import { focusBoard } from "./playBoard";

/** A menu, and not a third row of buttons: most players never need it. */
export function GradePicker({ value, onChange }: { value: Grade; onChange(grade: Grade): void }) {
  const meaning = useId();
  const isByPointer = useRef(false);
  return (
    <div class="play-grade">
      <select
        class="input"
        aria-label="Grade"
        aria-describedby={meaning}
        value={value}
        onPointerDown={() => {
          isByPointer.current = true;
        }}
        onKeyDown={() => {
          isByPointer.current = false;
        }}
        onChange={({ currentTarget }) => {
          // The next arrow key is meant for the board. Here it would deal the next grade.
          if (isByPointer.current) focusBoard();
          onChange(currentTarget.value as Grade);
        }}
      >
        {GRADE_OPTIONS.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <span id={meaning}>
        <Changing>{GRADE_MEANINGS[value]}</Changing>
      </span>
    </div>
  );
}
