import { useEffect } from "preact/hooks";
import type { Resource } from "../../api/hooks";
import { whenBackOnline } from "../../api/socket";
import type { DayClockFragment } from "../../generated/api";

/** The time left in the day when the server answered. The device's own date plays no part. */
export const msLeftIn = ({ now, nextDealAt }: DayClockFragment) =>
  Date.parse(nextDealAt) - Date.parse(now);

/** Asks again at midnight UTC, and whenever the device may have slept, since timers sleep too. */
export function useRollover({ data, reload }: Resource<{ today: DayClockFragment }>): void {
  useEffect(() => {
    if (!data) return;
    const midnight = setTimeout(reload, msLeftIn(data.today) + 100);
    const wake = () => document.hidden || reload();
    document.addEventListener("visibilitychange", wake);
    const stopListening = whenBackOnline(reload);
    return () => {
      clearTimeout(midnight);
      document.removeEventListener("visibilitychange", wake);
      stopListening();
    };
  }, [data]);
}
