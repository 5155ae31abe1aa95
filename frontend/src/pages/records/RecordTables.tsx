import type { RecordFiguresFragment, Size } from "../../generated/api";
import { formatTime } from "../../lib/format";
import { MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { TIMED_MODES } from "../../lib/traits";

function SizeRecord({ size, records }: { size: Size; records: RecordFiguresFragment[] }) {
  return (
    <section class="card stack record-card" aria-label={SIZE_LABELS[size]}>
      <h2>{SIZE_LABELS[size]}</h2>
      <table class="table small">
        <thead>
          <tr>
            <th scope="col">Mode</th>
            <th scope="col" class="end">
              Played
            </th>
            <th scope="col" class="end">
              Solved
            </th>
            <th scope="col" class="end">
              Best
            </th>
          </tr>
        </thead>
        <tbody>
          {TIMED_MODES.map((mode) => {
            const record = records.find((each) => each.size === size && each.mode === mode);
            const best = record?.bestMs ?? null;
            return (
              <tr key={mode} class={record ? undefined : "muted"}>
                <th scope="row">{MODE_LABELS[mode]}</th>
                <td class="end" translate={false}>
                  {record?.played ?? 0}
                </td>
                <td class="end" translate={false}>
                  {record?.solved ?? 0}
                </td>
                <td class="end" translate={false}>
                  {best === null ? "–" : formatTime(best)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

export function RecordTables({ records }: { records: RecordFiguresFragment[] }) {
  return (
    <div class="record-tables">
      {SIZES.map((size) => (
        <SizeRecord key={size} size={size} records={records} />
      ))}
    </div>
  );
}
