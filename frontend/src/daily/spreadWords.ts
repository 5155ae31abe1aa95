/** Where a win falls among the others of its day, in words. */

import { plural } from "../lib/format";

export interface Band {
  fromMs: number;
  toMs: number | null;
  wins: number;
}

/** Among fewer than these, a count says more than a share. */
const ENOUGH_FOR_A_SHARE = 10;

export function placeWords(slower: number, total: number, isToday: boolean): string {
  const others = total - 1;
  const whose = isToday ? "today's" : "that day's";
  const percent = Math.floor((100 * slower) / others);
  if (!others) return `The only winner ${isToday ? "so far today" : "that day"}`;
  if (!slower) return `One of ${whose} ${plural(total, "winner")}`;
  if (others === 1) return `Faster than ${whose} other winner`;
  if (slower === others) return `Faster than all ${plural(others, "other winner")}`;
  if (others < ENOUGH_FOR_A_SHARE || !percent) {
    return `Faster than ${slower} of ${plural(others, "other winner")}`;
  }
  return `Faster than ${percent}% of ${whose} winners`;
}

export const edgeWords = (ms: number) => (ms < 120_000 ? `${ms / 1000} s` : `${ms / 60_000} min`);

export const holds = ({ fromMs, toMs }: Band, ms: number) =>
  ms >= fromMs && (toMs === null || ms < toMs);

export function bandWords({ fromMs, toMs, wins }: Band): string {
  const to = toMs === null ? "or more" : `to ${edgeWords(toMs)}`;
  return `${edgeWords(fromMs)} ${to}: ${plural(wins, "win")}`;
}

/** The whole histogram, for one who cannot see it. */
export function spreadWords(bands: Band[], yoursMs: number): string {
  const parts = bands
    .filter((band) => band.wins)
    .map((band) => bandWords(band) + (holds(band, yoursMs) ? ", with yours" : ""));
  return `Winning times. ${parts.join(". ")}.`;
}
