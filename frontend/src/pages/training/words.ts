/** Training's figures and verdicts, as sentences. */

import type { PuzzleFragment, TechniqueFormFragment, Trend } from "../../generated/api";
import { plural } from "../../lib/format";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export const msUntil = (moment: string, now: string) => Date.parse(moment) - Date.parse(now);

/** "10 minutes", "a day". It needs no calendar, so the device's date and zone play no part. */
function spanOf(ms: number): string {
  const [minutes, hours] = [Math.round(ms / MINUTE_MS), Math.round(ms / HOUR_MS)];
  if (minutes < 60) return minutes > 1 ? `${minutes} minutes` : "a minute";
  if (hours < 24) return hours > 1 ? `${hours} hours` : "an hour";
  const days = Math.round(ms / DAY_MS);
  return days > 1 ? `${days} days` : "a day";
}

export const timeUntil = (moment: string, now: string) => `in ${spanOf(msUntil(moment, now))}`;

export const timeSince = (moment: string, now: string) => `${spanOf(-msUntil(moment, now))} ago`;

export const TRENDS: Record<Trend, { label: string; tone: string }> = {
  TOO_EARLY: { label: "Too early for a trend", tone: "" },
  IMPROVING: { label: "Improving", tone: "good" },
  STEADY: { label: "Steady", tone: "" },
  SLIPPING: { label: "Slipping", tone: "warn" },
};

export const gamesWords = ({ games, mistakes }: TechniqueFormFragment) =>
  games ? `${plural(mistakes, "mistake")} in ${plural(games, "game")}` : "None played";

export const answersWords = ({ answers, right }: TechniqueFormFragment) =>
  answers ? `${right} of ${answers} right` : "None tried";

export type Marked = NonNullable<PuzzleFragment["answer"]>;

export function verdictWords({ verdict, isMine }: Pick<Marked, "verdict" | "isMine">): string {
  if (verdict === "GAVE_UP") return "Here is how.";
  if (verdict === "UNCERTAIN") return "Your ✕ cell could go either way. Another is certain.";
  if (verdict === "RIGHT") return `Right: that cell is ${isMine ? "a mine" : "safe"}.`;
  return `No: that cell is ${isMine ? "safe" : "a mine"}.`;
}
