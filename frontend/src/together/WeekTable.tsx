import "./standings.css";

import { me } from "../api/session";
import { Rank } from "../daily/marks";
import type { WeekLineFragment } from "../generated/api";
import { formatTime } from "../lib/format";
import { Changing } from "../ui/Changing";
import { TableHead } from "../ui/TableHead";
import { PlayerName } from "./PlayerName";

/** No two members have one name. */
export const isOwnLine = ({ name }: WeekLineFragment) => name === me.value?.name;

function Row({ line }: { line: WeekLineFragment }) {
  const isYours = isOwnLine(line);
  return (
    <tr class={isYours ? "yours" : undefined}>
      <td>{line.rank && <Rank rank={line.rank} />}</td>
      <th scope="row">
        <PlayerName name={line.name} isYours={isYours} />
      </th>
      <td class="count">
        <Changing>{String(line.solved)}</Changing>
      </td>
      <td class="end">{line.solved > 0 && <Changing>{formatTime(line.totalMs)}</Changing>}</td>
    </tr>
  );
}

interface Props {
  lines: readonly WeekLineFragment[];
  /** The caller's own line, which is added at the foot unless it is among the others. */
  own?: WeekLineFragment | null;
}

export function WeekTable({ lines, own }: Props) {
  return (
    <table class="table standings" aria-label="The week">
      <TableHead start={["Rank", "Member", { label: "Solved", class: "count" }]} end={["Time"]} />
      <tbody>
        {lines.map((line) => (
          <Row key={line.name} line={line} />
        ))}
      </tbody>
      {own && !lines.some(isOwnLine) && (
        <tfoot>
          <Row line={own} />
        </tfoot>
      )}
    </table>
  );
}
