import { MomentSign } from "./MomentSign";
import { type Moment, tallyOf, timeOf, titleOf } from "./moments";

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
      <summary>
        <b>Moments</b> <span class="muted">{tallyOf(moments)}</span>
      </summary>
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
