import { plural } from "../lib/format";
import { MomentSign } from "./MomentSign";
import { type Moment, timeOf, titleOf } from "./moments";

interface Props {
  moments: readonly Moment[];
  /** Whether it starts unfolded. */
  isOpen: boolean;
  onShow(moment: Moment): void;
}

export function MomentList({ moments, isOpen, onShow }: Props) {
  // The verdict has told of the fatal one.
  if (moments.every(({ isFatal }) => isFatal)) return null;
  return (
    <details class="moments" open={isOpen}>
      <summary>{plural(moments.length, "moment")} to look back on</summary>
      <ol>
        {moments.map((moment) => (
          <li key={moment.click}>
            <button type="button" onClick={() => onShow(moment)}>
              <MomentSign moment={moment} />
              <span>
                {titleOf(moment)} <span class="muted numeric">{timeOf(moment)}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
