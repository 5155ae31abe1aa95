import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { MODE_LABELS, SIZE_OPTIONS } from "../../lib/labels";
import { EVERYDAY_MODES, lastMode, lastSize } from "../../play/device/preferences";
import { table } from "../../play/table/table";
import { Segmented } from "../../ui/Segmented";
import { type Choice, newGame } from "./commands";
import { focusBoard } from "./playBoard";

const MODE_OPTIONS = EVERYDAY_MODES.map((value) => ({ value, label: MODE_LABELS[value] }));
const sizeShown = computed(() => (table.value ? table.value.game.value.size : lastSize.value));
const modeShown = computed(() => table.value?.game.value.mode ?? lastMode.value);

/** The next arrow key is meant for the board. Here it would deal the next size. */
function leaveForBoard({ detail }: MouseEvent) {
  if (detail > 0) focusBoard();
}

/** Shows the size and mode of the game on the table. Choosing another deals it. */
export function Picker() {
  const [asked, setAsked] = useState<Choice>({});
  const size = sizeShown.value;
  const mode = EVERYDAY_MODES.find((mode) => mode === modeShown.value);

  async function choose(choice: Choice) {
    const wish = { size: size ?? undefined, mode, ...asked, ...choice };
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
      <Segmented
        label="Mode"
        options={MODE_OPTIONS}
        value={asked.mode ?? mode ?? null}
        onChange={(mode) => choose({ mode })}
      />
    </div>
  );
}
