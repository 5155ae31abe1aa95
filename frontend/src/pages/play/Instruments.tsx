import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterTheMoveShows } from "../../browser/afterTheMoveShows";
import { useSeconds } from "../../browser/useSeconds";
import { formatDuration } from "../../lib/format";
import { flagMode } from "../../play/device/preferences";
import { type Clock, elapsedAt } from "../../play/following/clock";
import type { FollowedGame } from "../../play/following/followedGame";
import { Icon } from "../../ui/Icon";
import { startOver } from "./commands";

interface Props {
  followed: FollowedGame;
}

/** The board's header: the counter, the two buttons that must stay in reach, and the clock. */
export function Instruments({ followed }: Props) {
  const toggleFlagMode = () => {
    flagMode.value = !flagMode.value;
  };
  return (
    <div class="play-instruments">
      <p class="play-counter">
        <span class="visually-hidden">Mines left: </span>
        <Counter followed={followed} />
      </p>
      <button type="button" class="button" onClick={startOver}>
        New game
      </button>
      <button type="button" class="button" aria-pressed={flagMode.value} onClick={toggleFlagMode}>
        <Icon name="flag" />
        Flag
      </button>
      <ClockFace clock={followed.clock.value} />
    </div>
  );
}

/** Written directly, which also replaces whatever a translator has put there. */
function Counter({ followed }: Props) {
  const figure = useRef<HTMLElement>(null);
  const write = (count: number) => {
    if (figure.current) figure.current.textContent = String(count);
  };
  function follow() {
    const count = followed.minesLeft.value;
    const isAnswered = followed.queue.unanswered.value.length === 0;
    return isAnswered ? write(count) : afterTheMoveShows(() => write(count));
  }
  useLayoutEffect(() => effect(follow), [followed]);
  return <b ref={figure} translate={false} />;
}

/** Each time is a new element: a browser that translates the page replaces the text in the old. */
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
