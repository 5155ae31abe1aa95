/** A recorded game as a series of positions: the deal, then one more after each click. */

import { type Point, type Rows, withCell } from "../../board";

export interface RecordedClick {
  readonly atMs: number;
  readonly changes: readonly (Point & { readonly cell: string })[];
}

/** Entry n is the board after n clicks. Rows that a click leaves alone are shared, not copied. */
export function positionsOf(start: Rows, clicks: readonly RecordedClick[]): Rows[] {
  const positions = [start];
  let rows = start;
  for (const { changes } of clicks) {
    for (const change of changes) rows = withCell(rows, change, change.cell);
    positions.push(rows);
  }
  return positions;
}

/** Where playback stands. Clicks can share a millisecond, so the time alone is not enough. */
export interface Playhead {
  readonly clicks: number;
  readonly atMs: number;
}

/** The moment of the nth click, or the nearest one that exists. */
export function seek(clicks: readonly RecordedClick[], count: number): Playhead {
  const within = Math.max(0, Math.min(count, clicks.length));
  return { clicks: within, atMs: clicks[within - 1]?.atMs ?? 0 };
}

/** Nobody wants to watch a player think for a minute: a longer pause is cut to this. */
export const LONGEST_PAUSE_MS = 3000;

/** Moves on by some game time, passing every click that falls within it. */
export function advance(clicks: readonly RecordedClick[], from: Playhead, byMs: number): Playhead {
  const next = clicks[from.clicks];
  if (!next) return from;
  const atMs = Math.max(from.atMs, next.atMs - LONGEST_PAUSE_MS) + byMs;
  const upcoming = clicks.findIndex((click, index) => index >= from.clicks && click.atMs > atMs);
  return upcoming === -1 ? seek(clicks, clicks.length) : { clicks: upcoming, atMs };
}

/** Gathers things in order of their clicks, so that no two clusters begin within `gap` clicks. */
export function clustersOf<Thing extends { readonly click: number }>(
  things: readonly Thing[],
  gap: number,
): [Thing, ...Thing[]][] {
  const clusters: [Thing, ...Thing[]][] = [];
  for (const thing of things) {
    const last = clusters.at(-1);
    if (last && thing.click - last[0].click < gap) last.push(thing);
    else clusters.push([thing]);
  }
  return clusters;
}
