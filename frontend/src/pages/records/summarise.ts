import type { Measure } from "./measures";

/** What a chart of these values, oldest first, shows. */
export function summarise(values: number[], { best, format }: Measure): string {
  const latest = values.at(-1);
  if (latest === undefined) return "No win has this figure yet.";
  if (values.length === 1) return `One win: ${format(latest)}.`;
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const figures = `best ${format(best(...values))}, average ${format(mean)}, latest ${format(latest)}`;
  return `Your last ${values.length} wins, oldest first: ${figures}.`;
}
