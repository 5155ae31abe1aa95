import { formatDuration } from "../../lib/format";
import { Changing } from "../../ui/Changing";
import { progressAt, type Step } from "./comparing";
import { percent } from "./comparingWords";
import type { Compared } from "./useComparison";
import { Side } from "./Who";

const SIDES = [0, 1] as const;

/** In a square of 100, with all of the board cleared at its top. */
function pathOf(steps: readonly Step[], endMs: number, across: (ms: number) => string): string {
  const rises = steps.map(
    ({ atMs, progress }) => `H${across(atMs)}V${(100 - progress * 100).toFixed(1)}`,
  );
  return `M0 100${rises.join("")}H${across(endMs)}`;
}

/** How much of the board each game had cleared over time, with a line at the playhead. */
export function Curves({ games, comparison: { steps }, atMs }: Compared & { atMs: number }) {
  const longestMs = Math.max(games[0].elapsedMs, games[1].elapsedMs, 1);
  const across = (ms: number) => ((ms / longestMs) * 100).toFixed(2);
  return (
    <figure class="curves">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="curves-playhead" d={`M${across(atMs)} 0v100`} />
        {SIDES.map((side) => (
          <path
            key={side}
            data-side={side}
            d={pathOf(steps[side], games[side].elapsedMs, across)}
          />
        ))}
      </svg>
      <figcaption class="small numeric">
        <span class="muted">
          <Changing>{`Progress at ${formatDuration(atMs)}`}</Changing>
        </span>
        {SIDES.map((side) => (
          <span key={side} data-side={side}>
            <Side games={games} side={side} />{" "}
            <Changing>{percent(progressAt(steps[side], atMs))}</Changing>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
