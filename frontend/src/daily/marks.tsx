import "./marks.css";

import type { RankedWinFragment } from "../generated/api";

export function Rank({ rank }: { rank: number }) {
  return (
    <span class="rank" data-rank={rank} translate={false}>
      {rank}
    </span>
  );
}

export function WinMarks({ win }: { win: Pick<RankedWinFragment, "dealtAgain" | "tooFast"> }) {
  return (
    <>
      {win.dealtAgain && <span class="badge warn">Second deal</span>}{" "}
      {win.tooFast && <span class="badge warn">Very fast</span>}
    </>
  );
}
