import "./bars.css";

import { formatTime } from "../lib/format";
import { STATUS_LABELS } from "../lib/labels";
import { Changing } from "../ui/Changing";
import { Name } from "../ui/Name";
import { type Bar, isOut, rivalLabel } from "./bars";
import { percent } from "./matchWords";

function figureOf({ status, progress, elapsedMs }: Bar): string {
  if (status === null) return "Waiting";
  if (status === "WON") return formatTime(elapsedMs ?? 0);
  return isOut(status) ? STATUS_LABELS[status] : percent(progress);
}

function kindOf({ isYours, status }: Bar): string {
  if (isYours) return "yours";
  return status === "WON" ? "won" : isOut(status) ? "out" : "rival";
}

/** For the eye alone: they change all the time, so a screen reader is told of them on request. */
export function BarsList({ bars, hasPlaces }: { bars: readonly Bar[]; hasPlaces: boolean }) {
  return (
    <div class="bars" aria-hidden="true">
      {bars.map((bar) => (
        <div key={bar.id} class="bar" data-kind={kindOf(bar)} data-ghost={bar.isGhost}>
          {hasPlaces && <span translate={false}>{bar.place}</span>}
          <span class="bar-name">{bar.isYours ? "You" : <Name>{rivalLabel(bar.name)}</Name>}</span>
          {bar.isGuest && !bar.isYours && <span class="bar-guest">Guest</span>}
          <span class="bar-figure">
            <Changing>{figureOf(bar)}</Changing>
          </span>
          <span class="bar-track">
            <span style={{ scale: `${bar.progress} 1` }} />
          </span>
        </div>
      ))}
    </div>
  );
}
