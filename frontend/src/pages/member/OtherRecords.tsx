import type { Mode, Size } from "../../generated/api";
import { formatTime } from "../../lib/format";
import { MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { TableHead } from "../../ui/TableHead";

interface Props {
  records: { size: Size; mode: Mode; played: number; solved: number; bestMs: number | null }[];
}

export function OtherRecords({ records }: Props) {
  const bySize = SIZES.flatMap((size) => records.filter((each) => each.size === size));
  return (
    <section class="card stack">
      <h2>Other games</h2>
      <table class="table member-table" aria-label="Other games">
        <TableHead start={["Game"]} end={["Played", "Solved", "Best"]} />
        <tbody>
          {bySize.map(({ size, mode, played, solved, bestMs }) => (
            <tr key={`${size} ${mode}`}>
              <th scope="row">
                {SIZE_LABELS[size]} <span class="member-detail">{MODE_LABELS[mode]}</span>
              </th>
              <td class="end">{played.toLocaleString("en")}</td>
              <td class="end">{solved.toLocaleString("en")}</td>
              <td class="end">{bestMs === null ? "–" : formatTime(bestMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
