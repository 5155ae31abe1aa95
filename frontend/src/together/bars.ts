/** Where each player of a match stands at a moment on the viewer's own clock. */

import type { RivalFragment, Status } from "../generated/api";
import { formatTime } from "../lib/format";
import { isLive, STATUS_LABELS } from "../lib/labels";
import { hasEnded, ordinal, percent } from "./matchWords";

export type Rival = Pick<
  RivalFragment,
  "id" | "name" | "isGuest" | "status" | "progress" | "elapsedMs"
>;

/** By standing: the times at which its progress reached each of the board's even steps. */
export type Splits = ReadonlyMap<string, readonly number[] | null>;

const STEPS = 40;

export interface Bar extends Rival {
  isYours: boolean;
  /** Whether it replays an attempt that has ended. */
  isGhost: boolean;
  /** From 1. Bars that are level share one. */
  place: number;
}

/** Whether the attempt ended at a time that the viewer's clock has yet to reach. */
export const endsAfter = (rival: Rival, clockMs: number): boolean =>
  hasEnded(rival) && (rival.elapsedMs ?? 0) > clockMs;

function ghostAt(rival: Rival, splits: Splits, clockMs: number): Rival {
  const times = splits.get(rival.id);
  // Until its splits have come, a ghost keeps an even pace.
  const progress = times
    ? times.filter((atMs) => atMs <= clockMs).length / STEPS
    : (rival.progress * clockMs) / (rival.elapsedMs ?? clockMs);
  return { ...rival, status: "PLAYING", progress, elapsedMs: clockMs };
}

const winningMs = ({ status, elapsedMs }: Rival) => (status === "WON" ? (elapsedMs ?? 0) : 0);

const byLead = (one: Rival, other: Rival) =>
  Number(one.status === null) - Number(other.status === null) ||
  other.progress - one.progress ||
  winningMs(one) - winningMs(other);

/** Leader first. The order of `standings` is not used, since it tells how each ghost will end. */
export function barsAt(
  standings: readonly Rival[],
  yours: string,
  splits: Splits,
  clockMs: number,
): Bar[] {
  const bars = standings.map((rival) => {
    const isYours = rival.id === yours;
    const isGhost = !isYours && endsAfter(rival, clockMs);
    const shown = isGhost ? ghostAt(rival, splits, clockMs) : rival;
    return { ...shown, isYours, isGhost, place: 0 };
  });
  bars.sort(
    (one, other) =>
      byLead(one, other) ||
      Number(other.isYours) - Number(one.isYours) ||
      (one.id < other.id ? -1 : 1),
  );
  for (const [index, bar] of bars.entries()) {
    const ahead = bars[index - 1];
    bar.place = ahead && byLead(ahead, bar) === 0 ? ahead.place : index + 1;
  }
  return bars;
}

/** At most `most` bars: the leaders, and the viewer's own with those nearest to it. */
export function worthShowing(bars: readonly Bar[], most: number): Bar[] {
  const leaders = Math.floor(most / 3);
  const near = most - leaders;
  const centred = bars.findIndex(({ isYours }) => isYours) - Math.floor(near / 2);
  const from = Math.max(leaders, Math.min(centred, bars.length - near));
  return [...bars.slice(0, leaders), ...bars.slice(from, from + near)];
}

/** The viewer's own bar says "You", so a rival of that name is put in quotes. */
export const rivalLabel = (name: string): string =>
  /^[yуүυ][oоο0][uυ]$/iu.test(name.normalize("NFKC")) ? `“${name}”` : name;

export const isOut = (status: Status | null): status is Status =>
  status !== null && status !== "WON" && !isLive(status);

function spoken({ name, isGuest, status, progress, elapsedMs }: Bar): string {
  const who = isGuest ? `${name}, a guest` : name;
  if (status === null) return `${who}: yet to play.`;
  if (status === "WON") return `${who}: solved in ${formatTime(elapsedMs ?? 0)}.`;
  const ending = isOut(status) ? `${STATUS_LABELS[status].toLowerCase()} at ` : "";
  return `${who}: ${ending}${percent(progress)}.`;
}

const MOST_SPOKEN = 4;

export function barsWords(bars: readonly Bar[]): string {
  const own = bars.find(({ isYours }) => isYours);
  const rivals = worthShowing(bars, MOST_SPOKEN).filter((bar) => bar !== own);
  if (!own || rivals.length === 0) return "Nobody else has played yet.";
  const place = `You are ${ordinal(own.place)} of ${bars.length}, at ${percent(own.progress)}.`;
  return [place, ...rivals.map(spoken)].join(" ");
}
