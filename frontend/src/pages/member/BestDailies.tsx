import { WinMarks } from "../../daily/marks";
import { rankingAddress } from "../../daily/rankingAddress";
import { WinTime } from "../../daily/WinTime";
import type { MembersWinFragment, Size } from "../../generated/api";
import { formatDay } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { TableHead } from "../../ui/TableHead";

interface Props {
  lines: { size: Size; count: number; best: MembersWinFragment }[];
}

export function BestDailies({ lines }: Props) {
  return (
    <section class="card stack">
      <h2>Best daily times</h2>
      <table class="table member-table" aria-label="Best daily times">
        <TableHead start={["Size"]} end={["Wins", "Best"]} />
        <tbody>
          {lines.map(({ size, count, best }) => (
            <tr key={size}>
              <th scope="row">
                {SIZE_LABELS[size]} <WinMarks win={best} />
              </th>
              <td class="end">{count.toLocaleString("en")}</td>
              <td class="end">
                <WinTime win={best} gameId={best.game?.id} />{" "}
                <a class="member-detail" href={rankingAddress(size, best.day)}>
                  {formatDay(best.day, { dateStyle: "medium" })}
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
