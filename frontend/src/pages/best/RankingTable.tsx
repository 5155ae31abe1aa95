import { Rank, WinMarks } from "../../daily/marks";
import type { RankedWinFragment, RankingFragment } from "../../generated/api";
import { formatTime } from "../../lib/format";
import { Name } from "../../ui/Name";

function Row({ win }: { win: RankedWinFragment }) {
  return (
    <tr class={win.isYours ? "yours" : undefined}>
      <td>
        <Rank rank={win.rank} />
      </td>
      <th scope="row">
        <Name>{win.name}</Name> {win.isYours && <span class="badge">You</span>}{" "}
        <WinMarks win={win} />
      </th>
      <td class="end">{formatTime(win.elapsedMs)}</td>
      <td class="end muted">{win.moves}</td>
    </tr>
  );
}

export function RankingTable({ ranking: { entries, myEntry } }: { ranking: RankingFragment }) {
  return (
    <table class="table ranking" aria-label="Ranking">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Member</th>
          <th scope="col" class="end">
            Time
          </th>
          <th scope="col" class="end">
            Moves
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((win) => (
          <Row key={win.name} win={win} />
        ))}
      </tbody>
      {myEntry && !entries.some((win) => win.isYours) && (
        <tfoot>
          <Row win={myEntry} />
        </tfoot>
      )}
    </table>
  );
}
