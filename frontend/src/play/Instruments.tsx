import type { ReadonlySignal, Signal } from "@preact/signals";
import { formatDuration } from "../lib/format";
import { Icon } from "../ui/Icon";
import { type Clock, elapsedAt } from "./clock";
import { startOver } from "./commands";
import { useSeconds } from "./useSeconds";

interface Props {
  minesLeft: ReadonlySignal<number>;
  clock: ReadonlySignal<Clock>;
  flagMode: Signal<boolean>;
}

/** The board's header: the counter, the two buttons that must stay in reach, and the clock. */
export function Instruments({ minesLeft, clock, flagMode }: Props) {
  const toggleFlagMode = () => {
    flagMode.value = !flagMode.value;
  };
  return (
    <div class="play-instruments">
      <p class="play-counter">
        <span class="visually-hidden">Mines left: </span>
        <b>{minesLeft}</b>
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

function ClockFace({ clock }: { clock: Clock }) {
  const now = useSeconds(clock.at === null ? null : clock.at - clock.elapsedMs);
  const time = formatDuration(elapsedAt(clock, now));
  return (
    <p class="play-clock" role="timer" aria-label="Time" data-long={time.length > 5}>
      <Icon name="clock" />
      <b>{time}</b>
    </p>
  );
}
