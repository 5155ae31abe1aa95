/** The day and the week that a group's page shows are in its address, unless they are the present. */

import { address, navigate } from "../../browser/navigation";
import { isDay } from "../../lib/days";

type Part = "day" | "week";

export function shownDay(part: Part): string | null {
  const day = address.value.query.get(part);
  return day && isDay(day) ? day : null;
}

export function showDay(part: Part, day: string | null): void {
  const url = new URL(location.href);
  if (day) url.searchParams.set(part, day);
  else url.searchParams.delete(part);
  navigate(url.pathname + url.search, { stay: true });
}
