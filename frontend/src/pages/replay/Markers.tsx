import { matchesMedia } from "../../browser/media";
import { MomentSign } from "../../review/MomentSign";
import { type Moment, timeOf, titleOf } from "../../review/moments";
import { clustersOf } from "./timeline";

interface Props {
  moments: readonly Moment[];
  clickCount: number;
  onShow(moment: Moment): void;
}

/** A game's moments, above their places on the slider. Those too close to press apart share one. */
export function Markers({ moments, clickCount, onShow }: Props) {
  const mostAcross = matchesMedia("(max-width: 40rem)") ? 8 : 18;
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not a form's fields
    <div class="replay-markers" role="group" aria-label="Moments on the timeline">
      {clustersOf(moments, clickCount / mostAcross).map(([first, ...rest]) => {
        const more = rest.length ? `, and ${rest.length} more` : "";
        const label = `${titleOf(first)} ${timeOf(first)}${more}`;
        return (
          <button
            key={first.click}
            type="button"
            style={{ "--along": (first.click - 1) / clickCount }}
            title={label}
            aria-label={label}
            onClick={() => onShow(first)}
          >
            <MomentSign moment={first} />
            {rest.length > 0 && <sup aria-hidden="true">+{rest.length}</sup>}
          </button>
        );
      })}
    </div>
  );
}
