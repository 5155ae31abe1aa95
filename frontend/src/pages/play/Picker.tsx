import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { MODE_LABELS, SIZE_OPTIONS } from "../../lib/labels";
import { EVERYDAY_MODES, lastGrade, lastMode, lastSize } from "../../play/device/preferences";
import { offlinePlay } from "../../play/table/offlinePlay";
import { isOffline, table } from "../../play/table/table";
import { chosenGrade, hasGrades } from "../../play/table/wishes";
import { Segmented } from "../../ui/Segmented";
import { type Choice, newGame } from "./commands";
import { GradePicker } from "./GradePicker";
import { focusBoard } from "./playBoard";

const MODE_OPTIONS = EVERYDAY_MODES.map((value) => ({ value, label: MODE_LABELS[value] }));
const sizeShown = computed(() => (table.value ? table.value.game.value.size : lastSize.value));
const modeShown = computed(() => table.value?.game.value.mode ?? lastMode.value);
const gradeShown = computed(() => table.value && chosenGrade(table.value.game.value));

/** The next arrow key is meant for the board. Here it would deal the next size. */
function leaveForBoard({ detail, target }: MouseEvent) {
  if (detail > 0 && (target as Element).closest(".segmented")) focusBoard();
}

/** Shows the size, mode and grade of the game on the table. Choosing another deals it. */
export function Picker() {
  const [asked, setAsked] = useState<Choice>({});
  const size = sizeShown.value;
  // An offline game has no choice of mode or grade, and leaves the player's own as they were.
  const offline = isOffline.value && offlinePlay.value;
  const mode = offline ? undefined : EVERYDAY_MODES.find((mode) => mode === modeShown.value);
  const grade = (!offline && gradeShown.value) || undefined;

  async function choose(choice: Choice) {
    const wish = { size: size ?? undefined, mode, grade, ...asked, ...choice };
    setAsked(wish);
    await newGame(wish);
    setAsked((latest) => (latest === wish ? {} : latest));
  }

  return (
    // biome-ignore lint/a11y: it only moves the focus, after a press on one of its own radios.
    <div class="play-picker" onClick={leaveForBoard}>
      <Segmented
        label="Size"
        options={SIZE_OPTIONS}
        value={asked.size ?? size}
        onChange={(size) => choose({ size })}
      />
      {offline ? (
        <offline.Status />
      ) : (
        <Segmented
          label="Mode"
          options={MODE_OPTIONS}
          value={asked.mode ?? mode ?? null}
          onChange={(mode) => choose({ mode })}
        />
      )}
      {(asked.mode ? hasGrades(asked.mode) : grade) && (
        <GradePicker
          value={asked.grade ?? grade ?? lastGrade.value}
          onChange={(grade) => choose({ grade })}
        />
      )}
    </div>
  );
}
