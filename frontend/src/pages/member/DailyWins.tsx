import { useQuery } from "../../api/hooks";
import { Rank, WinMarks } from "../../daily/marks";
import { rankingAddress } from "../../daily/rankingAddress";
import { WinTime } from "../../daily/WinTime";
import { type MembersWinFragment, MembersWinsDocument } from "../../generated/api";
import { formatDay } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Pager, pagingOf } from "../../ui/Pager";
import { TableHead } from "../../ui/TableHead";

function Row({ win }: { win: MembersWinFragment }) {
  return (
    <tr>
      <th scope="row">
        <a href={rankingAddress(win.size, win.day)}>
          {formatDay(win.day, { dateStyle: "medium" })}{" "}
          <span class="member-detail">{SIZE_LABELS[win.size]}</span>
        </a>{" "}
        <WinMarks win={win} />
      </th>
      <td>
        <Rank rank={win.rank} />{" "}
        <span class="muted small">of {win.outOf.toLocaleString("en")}</span>
      </td>
      <td class="end">
        <WinTime win={win} gameId={win.game?.id} />
      </td>
    </tr>
  );
}

function Table({ wins }: { wins: MembersWinFragment[] }) {
  return (
    <>
      <table class="table member-table" aria-label="Daily wins">
        <TableHead start={["Board", "Rank"]} end={["Time"]} />
        <tbody>
          {wins.map((win) => (
            <Row key={`${win.day} ${win.size}`} win={win} />
          ))}
        </tbody>
      </table>
      {wins.some((win) => !win.game) && (
        <p class="muted small">
          A replay opens once you have <a href="/today">played that board</a>, or its day is over
          and everyone has finished.
        </p>
      )}
    </>
  );
}

export function DailyWins({ name }: { name: string }) {
  const paging = pagingOf(name);
  const found = useQuery(MembersWinsDocument, { name, after: paging.after });
  const page = found.data?.member?.wins;
  return (
    <section class="card stack">
      <h2>Daily wins</h2>
      <Async of={found}>
        {() =>
          page?.entries.length ? <Table wins={page.entries} /> : <Empty>No daily wins yet.</Empty>
        }
      </Async>
      <Pager paging={paging} nextCursor={page?.nextCursor} />
    </section>
  );
}
