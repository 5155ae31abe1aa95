/** The figures by which games are compared. */

import type { ChartedWinFragment } from "../../generated/api";
import { formatDuration, formatTime } from "../../lib/format";

export const NONE = "–";

export type Measured = Pick<ChartedWinFragment, "elapsedMs" | "bbbvPerSecond" | "efficiency">;

export interface Measure {
  readonly label: string;
  /** What a chart of it shows. */
  readonly plural: string;
  readonly of: (game: Measured) => number | null;
  readonly best: (...values: number[]) => number;
  readonly format: (value: number) => string;
  readonly formatTick: (value: number) => string;
  /** The gaps that its axis may have between ticks. The axis reaches at least the first. */
  readonly steps: number[];
}

export const formatPercent = (share: number) => `${Math.round(share * 100)}%`;

/** Rounding never makes it all or nothing. */
export function formatShare(share: number | null): string {
  if (share === null) return NONE;
  return formatPercent(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share);
}

const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21_600];
const PLAIN_STEPS = [0.01, 0.1, 1, 10, 100, 1000, 10_000].flatMap((unit) =>
  [1, 2, 5].map((times) => times * unit),
);

export const MEASURES = {
  time: {
    label: "Time",
    plural: "times",
    of: (game) => game.elapsedMs,
    best: Math.min,
    format: (ms) => formatTime(Math.round(ms)),
    formatTick: formatDuration,
    steps: SECOND_STEPS.map((seconds) => seconds * 1000),
  },
  speed: {
    label: "3BV a second",
    plural: "3BV a second",
    of: (game) => game.bbbvPerSecond,
    best: Math.max,
    format: (speed) => speed.toFixed(2),
    formatTick: (speed) => String(Number(speed.toFixed(2))),
    steps: PLAIN_STEPS,
  },
  efficiency: {
    label: "Efficiency",
    plural: "efficiency",
    of: (game) => game.efficiency,
    best: Math.max,
    format: formatPercent,
    formatTick: formatPercent,
    steps: PLAIN_STEPS,
  },
} as const satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export function figureOf(game: Measured, measure: Measure): string {
  const value = measure.of(game);
  return value === null ? NONE : measure.format(value);
}
