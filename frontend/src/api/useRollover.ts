import { useEffect } from "preact/hooks";
import type { DayClockFragment } from "../generated/api";
import { askAgain } from "./freshness";
import type { Resource } from "./hooks";

/** The time left in the day when the server answered. The device's own date plays no part. */
export const msLeftIn = ({ now, nextDealAt }: DayClockFragment) =>
  Date.parse(nextDealAt) - Date.parse(now);

/** Has the whole page ask again at midnight UTC, by the server's clock in this answer. */
export function useRollover({ data }: Resource<{ today: DayClockFragment }>): void {
  useEffect(() => {
    if (!data) return;
    const midnight = setTimeout(askAgain, msLeftIn(data.today) + 100);
    return () => clearTimeout(midnight);
  }, [data]);
}
