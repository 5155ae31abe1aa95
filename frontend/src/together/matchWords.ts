/** What is said of a match, on the screen and aloud. */

import type { Grade, Size, Status } from "../generated/api";
import { isLive, SIZE_LABELS, withGrade } from "../lib/labels";

interface Titled {
  size: Size;
  grade: Grade;
  isRace: boolean;
  isRematch: boolean;
}

export function matchTitle({ size, grade, isRace, isRematch }: Titled): string {
  const kind = isRace ? "race" : "match";
  return `${withGrade(SIZE_LABELS[size], grade)} ${isRematch ? "rematch" : kind}`;
}

const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return place + (SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

/** Rounded down, since only a win is the whole board. */
export const percent = (progress: number) => `${Math.floor(progress * 100 + 1e-9)}%`;

export const hasEnded = ({ status }: { status: Status | null }): boolean =>
  status !== null && !isLive(status);

interface Placed {
  id: string;
  status: Status | null;
  rank: number | null;
  progress: number;
}

/** Where an ended attempt stands among those who have been dealt. */
export function placeWords(own: Placed, standings: readonly Placed[]): string {
  const dealt = standings.filter(({ status }) => status !== null);
  const others = dealt.filter(({ id }) => id !== own.id);
  if (others.length === 0) return "Nobody else has played yet.";
  const playing = others.filter((other) => !hasEnded(other)).length;
  const soFar = playing ? `, with ${playing} still playing` : "";
  if (!own.rank) {
    const solved = others.filter(({ rank }) => rank).length;
    return `You cleared ${percent(own.progress)}. Solved by ${solved} of ${dealt.length}${soFar}.`;
  }
  return `You are ${ordinal(own.rank)} of ${dealt.length}${soFar}.`;
}

export const SECOND_DEAL =
  "The board and the clock start afresh. A win counts, and is marked as a second deal.";
