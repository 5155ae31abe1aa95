import type { Size } from "../../generated/api";
import { formatTime, plural } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { Rank, WinMarks } from "../best/marks";
import { rankingAddress } from "../best/rankingAddress";
import { useRanking } from "../best/useRanking";

export function Leaders({ size }: { size: Size }) {
  const ranking = useRanking({ size }).data?.bestTimes;
  return (
    <div class="leaders small">
      {ranking?.total === 0 && <p class="muted">No wins yet.</p>}
      <ol>
        {ranking?.entries.slice(0, 3).map((win) => (
          <li key={win.name}>
            <Rank rank={win.rank} />
            <span class="leader-name">
              <bdi>{win.name}</bdi> <WinMarks win={win} />
            </span>
            <span class="numeric muted">{formatTime(win.elapsedMs)}</span>
          </li>
        ))}
      </ol>
      <a href={rankingAddress(size)}>
        {SIZE_LABELS[size]} ranking{ranking?.total ? ` (${plural(ranking.total, "win")})` : ""}
      </a>
    </div>
  );
}
