import { useMemo } from "preact/hooks";
import type { DayClockFragment } from "../../generated/api";
import { formatDuration } from "../../lib/format";
import { useSeconds } from "../../play/useSeconds";
import { msLeftIn } from "./useRollover";

/** The time to the next deal: the server's figure, run down on the monotonic clock. */
export function Countdown({ today }: { today: DayClockFragment }) {
  const midnight = useMemo(() => performance.now() + msLeftIn(today), [today]);
  const seconds = Math.ceil((midnight - useSeconds(midnight)) / 1000);
  return <span role="timer">{formatDuration(seconds * 1000)}</span>;
}
