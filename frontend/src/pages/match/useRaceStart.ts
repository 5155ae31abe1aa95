import { useLayoutEffect, useRef } from "preact/hooks";
import { whenStale } from "../../api/freshness";
import { steadyNow } from "../../browser/steadyTime";
import { isLive } from "../../lib/labels";
import type { FollowedMatch } from "../../together/matchFollowing";

/** Long enough for a reload or a dropped line. Whoever comes later is asked before they are dealt. */
const GRACE_MS = 10_000;
/** A timer may fire a little early by the clock that it is checked against. */
const TIMER_SLACK_MS = 5;

export const isHeld = ({ state }: Pick<FollowedMatch, "state">): boolean =>
  state === "LOBBY" || state === "COUNTDOWN";

/** Calls `deal` at the start of a race, for a player who has a place in it and is looking. */
export function useRaceStart(
  { state, start, myStanding: own }: FollowedMatch,
  deal: () => void,
): void {
  const hasWaited = useRef(false);
  if (own?.status === null) hasWaited.current = true;
  // Another tab may have been quicker. Dealing then returns its game.
  const isWaiting = own && hasWaited.current && (own.status === null || isLive(own.status));

  useLayoutEffect(() => {
    if (!isWaiting || start === null || state === "CLOSED") return;
    const [dueAt, lateAt] = [state === "OPEN" ? 0 : start, start + GRACE_MS];
    let isDone = false;
    function dealIfDue() {
      if (isDone || document.hidden || steadyNow() < dueAt || steadyNow() > lateAt) return;
      isDone = true;
      deal();
    }
    const timer = setTimeout(dealIfDue, Math.max(0, dueAt - steadyNow()) + TIMER_SLACK_MS);
    dealIfDue();
    const stopListening = whenStale(dealIfDue);
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, [isWaiting, start, state]);
}
