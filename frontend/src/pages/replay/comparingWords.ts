/** A comparison in words. Places follow the screen. */

import type { Point } from "../../board";
import { formatTime } from "../../lib/format";
import { type Both, type Comparison, gapOf, type Stretch } from "./comparing";

const PARTS = [
  ["Top left", "Top", "Top right"],
  ["Left", "Middle", "Right"],
  ["Bottom left", "Bottom", "Bottom right"],
];

/** Rounded down, since only a win is 100%. */
export const percent = (share: number) => `${Math.floor(share * 100 + 1e-9)}%`;

export function signedTime(ms: number): string {
  return ms ? `${ms > 0 ? "+" : "−"}${formatTime(Math.abs(ms))}` : formatTime(0);
}

export function stretchWords(
  stretch: Pick<Stretch, "from" | "to">,
  board: { width: number; height: number },
  upright: boolean,
) {
  const turn = ({ x, y }: Point) => (upright ? { x: y, y: x } : { x, y });
  const [from, to, size] = [
    turn(stretch.from),
    turn(stretch.to),
    turn({ x: board.width, y: board.height }),
  ];
  const third = (axis: "x" | "y") => Math.floor((1.5 * (from[axis] + to[axis] + 1)) / size[axis]);
  return {
    name: PARTS[third("y")]?.[third("x")] ?? "",
    cells: `rows ${from.y + 1}–${to.y + 1}, columns ${from.x + 1}–${to.x + 1}`,
  };
}

/** What follows the name of the game on side `side`, to say who was faster. */
export function verdictWords({ common }: Comparison, side: 0 | 1): string {
  if (!common.share) return "cleared nothing that the other did, so there are no times to compare.";
  const gap = gapOf(facing(common.ms, side));
  const time = gap ? `${formatTime(Math.abs(gap))} ${gap > 0 ? "more" : "less"}` : "the same time";
  const where = common.share < 1 ? ` over the ${percent(common.share)} that both cleared` : "";
  return `took ${time}${where}.`;
}

export function lagWords(lagMs: number | null): string {
  if (lagMs === null) return "got further";
  const tenths = Math.round(Math.abs(lagMs) / 100);
  return tenths ? `${(tenths / 10).toFixed(1)} s ${lagMs > 0 ? "behind" : "ahead"}` : "level";
}

/** With the game on side `side` first. */
export const facing = <Thing>([first, second]: Both<Thing>, side: 0 | 1): Both<Thing> =>
  side ? [second, first] : [first, second];
