import { useQuery } from "../../api/hooks";
import { PractiseButton } from "../../daily/PractiseButton";
import { PastDailiesDocument, type Size } from "../../generated/api";

interface Props {
  size: Size;
  day: string;
  /** Whether an attempt at it may still be live. */
  isRecent: boolean;
}

/** The offer of a past day's board, if it can be dealt. */
export function Practise({ size, day, isRecent }: Props) {
  const dealt = useQuery(PastDailiesDocument, { from: day, to: day }).data?.pastDailies;
  if (!dealt) return null;
  if (!dealt[0]?.sizes.includes(size)) {
    const why = `nobody was dealt it${isRecent ? ", or someone is still playing it" : ""}`;
    return <p class="muted small">This board cannot be practised: {why}.</p>;
  }
  return (
    <div class="row">
      <PractiseButton size={size} day={day}>
        Practise this board
      </PractiseButton>
      <p class="muted small">It earns no rank or run.</p>
    </div>
  );
}
