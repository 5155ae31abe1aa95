import { addDays } from "../lib/days";
import { formatDay } from "../lib/format";

export const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** "2 to 8 March 2026". The first day says only what the last does not. */
export function formatWeek(monday: string): string {
  const sunday = addDays(monday, 6);
  const share = (length: number) => monday.slice(0, length) === sunday.slice(0, length);
  const first = formatDay(monday, {
    day: "numeric",
    month: share("2026-03".length) ? undefined : "long",
    year: share("2026".length) ? undefined : "numeric",
  });
  return `${first} to ${formatDay(sunday)}`;
}
