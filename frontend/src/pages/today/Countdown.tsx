import { useEffect, useState } from "preact/hooks";
import type { DayClockFragment } from "../../generated/api";
import { formatDuration } from "../../lib/format";
import { msLeftIn } from "./useRollover";

/** The time to the next deal: the server's figure, run down on the monotonic clock. */
export function Countdown({ today }: { today: DayClockFragment }) {
  const [seconds, setSeconds] = useState(Math.ceil(msLeftIn(today) / 1000));
  useEffect(() => {
    const midnight = performance.now() + msLeftIn(today);
    const timer = setInterval(
      () => setSeconds(Math.ceil((midnight - performance.now()) / 1000)),
      250,
    );
    return () => clearInterval(timer);
  }, [today]);
  return <span role="timer">{formatDuration(seconds * 1000)}</span>;
}
