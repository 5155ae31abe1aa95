import type { ReviewFragment } from "../generated/api";
import { plural } from "../lib/format";
import { Stats } from "../ui/Stats";

const NONE = "–";

/** The figures that speed players compare. */
export function GameFigures({ review }: { review: ReviewFragment }) {
  const { bbbv, bbbvDealt, bbbvSolved, bbbvPerSecond, efficiency, clicks } = review;
  const figures = {
    "3BV": bbbv,
    "3BV solved": `${bbbvSolved} of ${bbbv - bbbvDealt}`,
    "3BV a second": bbbvPerSecond?.toFixed(2) ?? NONE,
    Clicks: clicks.total,
    Wasted: clicks.wasted,
    Efficiency: efficiency === null ? NONE : `${Math.round(efficiency * 100)}%`,
  };
  return (
    <div class="review-figures">
      <Stats figures={figures} />
      <p class="muted small">
        <span class="review-breakdown">
          {plural(clicks.opens, "open")}, {plural(clicks.flags, "flag click")} and{" "}
          {plural(clicks.chords, "chord")}.{" "}
          {bbbvDealt > 0 && `The deal had cleared ${bbbvDealt} of the 3BV. `}
        </span>
        <a href="/help#figures">What the figures mean</a>
      </p>
    </div>
  );
}
