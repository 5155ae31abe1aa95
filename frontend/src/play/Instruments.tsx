import type { ReadonlySignal } from "@preact/signals";
import { formatDuration } from "../lib/format";
import { Icon } from "../ui/Icon";
import { type Clock, elapsedAt } from "./clock";
import { startOver } from "./commands";
import { flagMode } from "./preferences";
import { useSeconds } from "./useSeconds";

interface Props {
  minesLeft: ReadonlySignal<number>;
  clock: ReadonlySignal<Clock>;
}

/** The board's header: the counter, the two buttons that must stay in reach, and the clock. */
export function Instruments({ minesLeft, clock }: Props) {
  const toggleFlagMode = () => {
    flagMode.value = !flagMode.value;
  };
  return (
    <div class="play-instruments">
      <p class="play-counter">
        <span class="visually-hidden">Mines left: </span>
        <Counter minesLeft={minesLeft} />
      </p>
      <button type="button" class="button" onClick={startOver}>
        New game
      </button>
      <button type="button" class="button" aria-pressed={flagMode.value} onClick={toggleFlagMode}>
        <Icon name="flag" />
        Flag
      </button>
      <ClockFace clock={clock.value} />
    </div>
  );
}

/** Each figure is a new element: a browser that translates the page replaces the text in the old. */
function Counter({ minesLeft: { value } }: Pick<Props, "minesLeft">) {
  return (
    <b key={value} translate={false}>
      {value}
    </b>
  );
}

function ClockFace({ clock }: { clock: Clock }) {
  const now = useSeconds(clock.at === null ? null : clock.at - clock.elapsedMs);
  const time = formatDuration(elapsedAt(clock, now));
  return (
    <p class="play-clock" role="timer" aria-label="Time" data-long={time.length > 5}>
      <Icon name="clock" />
      <b key={time} translate={false}>
        {time}
      </b>
    </p>
  );
}
