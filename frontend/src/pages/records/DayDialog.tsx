import { PractiseButton } from "../../daily/PractiseButton";
import { rankingAddress } from "../../daily/rankingAddress";
import type { Size } from "../../generated/api";
import { formatDay } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { Dialog } from "../../ui/Dialog";

interface Props {
  day: string;
  sizes: Size[];
  onClose(): void;
}

/** A past day's boards, each to be practised. */
export function DayDialog({ day, sizes, onClose }: Props) {
  return (
    <Dialog
      title={formatDay(day)}
      message="Play one of this day's boards as practice. It earns no rank or run."
      onClose={onClose}
    >
      {sizes.map((size) => (
        <div key={size} class="row past-board">
          <PractiseButton size={size} day={day}>
            {`Practise ${SIZE_LABELS[size]}`}
          </PractiseButton>
          <a href={rankingAddress(size, day)} aria-label={`${SIZE_LABELS[size]} ranking`}>
            Ranking
          </a>
        </div>
      ))}
      <button type="button" class="button quiet" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}
