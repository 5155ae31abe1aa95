import { useMemo } from "preact/hooks";
import { msLeftIn } from "../api/useRollover";
import { steadyNow } from "../browser/steadyTime";
import { useSeconds } from "../browser/useSeconds";
import type { DayClockFragment } from "../generated/api";
import { formatDuration } from "../lib/format";
import { Changing } from "../ui/Changing";

/** The time to the next deal: the server's figure, run down on the monotonic clock. */
export function Countdown({ today }: { today: DayClockFragment }) {
  const told = useMemo(() => steadyNow() + msLeftIn(today), [today]);
  // Every answer is late by its journey, so the soonest is the truest, and the count never rises.
  const soonest = useMemo(() => ({ at: told }), [today.day]);
  soonest.at = Math.min(soonest.at, told);
  const midnight = soonest.at;
  const seconds = Math.ceil((midnight - useSeconds(midnight)) / 1000);
  return (
    <span role="timer" translate={false}>
      <Changing>{formatDuration(seconds * 1000)}</Changing>
    </span>
  );
}
