import { Rank, WinMarks } from "../../daily/marks";
import { rankingAddress } from "../../daily/rankingAddress";
import type { RankingFragment, Size } from "../../generated/api";
import { formatTime, plural } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { Changing } from "../../ui/Changing";
import { Name } from "../../ui/Name";

export function Leaders({ size, ranking }: { size: Size; ranking?: RankingFragment }) {
  const wins = ranking?.total ? ` (${plural(ranking.total, "win")})` : "";
  return (
    <div class="leaders small">
      {ranking?.total === 0 && <p class="muted">No wins yet.</p>}
      <ol>
        {ranking?.entries.slice(0, 3).map((win) => (
          <li key={win.name}>
            <Rank rank={win.rank} />
            <span class="leader-name">
              <Name>{win.name}</Name> <WinMarks win={win} />
            </span>
            <span class="numeric muted">{formatTime(win.elapsedMs)}</span>
          </li>
        ))}
      </ol>
      <a href={rankingAddress(size)}>
        <Changing>{`${SIZE_LABELS[size]} ranking${wins}`}</Changing>
      </a>
    </div>
  );
}
