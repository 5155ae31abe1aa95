import { formatTime } from "../../lib/format";

/** What a chart of these times, oldest first, shows. */
export function summarise(timesMs: number[]): string {
  const latest = timesMs.at(-1);
  if (latest === undefined) return "No wins yet.";
  if (timesMs.length === 1) return `One win, in ${formatTime(latest)}.`;
  const mean = Math.round(timesMs.reduce((sum, ms) => sum + ms) / timesMs.length);
  const figures = `best ${formatTime(Math.min(...timesMs))}, average ${formatTime(mean)}, latest ${formatTime(latest)}`;
  return `Your last ${timesMs.length} wins, oldest first: ${figures}.`;
}
