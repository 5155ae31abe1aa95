import { Rank, WinMarks } from "../../daily/marks";
import { gameOf, type Winners } from "../../daily/useWinners";
import { WinTime } from "../../daily/WinTime";
import type { RankedWinFragment, RankingFragment } from "../../generated/api";
import { PlayerName } from "../../together/PlayerName";
import { TableHead } from "../../ui/TableHead";

function Row({ win, winners }: { win: RankedWinFragment; winners?: Winners }) {
  return (
    <tr class={win.isYours ? "yours" : undefined}>
      <td>
        <Rank rank={win.rank} />
      </td>
      <th scope="row">
        <PlayerName name={win.name} isYours={win.isYours} /> <WinMarks win={win} />
      </th>
      <td class="end">
        <WinTime win={win} gameId={gameOf(win, winners)} />
      </td>
      <td class="end muted">{win.moves}</td>
    </tr>
  );
}

interface Props {
  ranking: RankingFragment;
  winners?: Winners;
}

export function RankingTable({ ranking: { entries, myEntry }, winners }: Props) {
  return (
    <table class="table ranking" aria-label="Ranking">
      <TableHead start={["Rank", "Member"]} end={["Time", "Moves"]} />
      <tbody>
        {entries.map((win) => (
          <Row key={win.name} win={win} winners={winners} />
        ))}
      </tbody>
      {myEntry && !entries.some((win) => win.isYours) && (
        <tfoot>
          <Row win={myEntry} winners={winners} />
        </tfoot>
      )}
    </table>
  );
}
