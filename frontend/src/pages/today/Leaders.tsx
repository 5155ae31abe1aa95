import { Rank, WinMarks } from "../../daily/marks";
import { rankingAddress } from "../../daily/rankingAddress";
import { gameOf, useWinners } from "../../daily/useWinners";
import { WinTime } from "../../daily/WinTime";
import type { RankingFragment, Size } from "../../generated/api";
import { plural } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { PlayerName } from "../../together/PlayerName";
import { Changing } from "../../ui/Changing";

const SHOWN = 3;

interface Props {
  size: Size;
  ranking?: RankingFragment;
  /** Whether the reader's own attempt has ended, which opens the winners' replays. */
  hasFinished: boolean;
}

export function Leaders({ size, ranking, hasFinished }: Props) {
  const winners = useWinners(hasFinished ? ranking : undefined, { size, first: SHOWN });
  const wins = ranking?.total ? ` (${plural(ranking.total, "win")})` : "";
  return (
    <div class="leaders small">
      {ranking?.total === 0 && <p class="muted">No wins yet.</p>}
      <ol>
        {ranking?.entries.slice(0, SHOWN).map((win) => (
          <li key={win.name}>
            <Rank rank={win.rank} />
            <span class="leader-name">
              <PlayerName name={win.name} />
              <WinMarks win={win} />
            </span>
            <span class="numeric muted">
              <WinTime win={win} gameId={gameOf(win, winners)} />
            </span>
          </li>
        ))}
      </ol>
      {!hasFinished && !!ranking?.total && <p class="muted">Play it to watch these wins.</p>}
      <a href={rankingAddress(size)}>
        <Changing>{`${SIZE_LABELS[size]} ranking${wins}`}</Changing>
      </a>
    </div>
  );
}
