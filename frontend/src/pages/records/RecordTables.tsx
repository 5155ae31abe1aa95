import type { RecordFiguresFragment, Size } from "../../generated/api";
import { formatTime } from "../../lib/format";
import { GRADE_LABELS, GRADES, MODE_LABELS, SIZE_LABELS, SIZES } from "../../lib/labels";
import { TIMED_MODES } from "../../lib/traits";
import { TableHead } from "../../ui/TableHead";
import { formatShare, NONE } from "./measures";

function Figures({ record }: { record?: RecordFiguresFragment }) {
  const best = record?.bestMs ?? null;
  return (
    <>
      <td class="end" translate={false}>
        {record?.played ?? 0}
      </td>
      <td class="end" translate={false}>
        {record?.solved ?? 0}{" "}
        {record && <span class="record-share muted">{formatShare(record.shareSolved)}</span>}
      </td>
      <td class="end" translate={false}>
        {best === null ? NONE : formatTime(best)}
      </td>
    </>
  );
}

/** The standard grade's row, and under it one for each other grade that has been played. */
function ModeRows({ label, records }: { label: string; records: RecordFiguresFragment[] }) {
  const ofGrade = (grade: string) => records.find((each) => each.grade === grade);
  const standard = ofGrade("STANDARD");
  const others = GRADES.filter((grade) => grade !== "STANDARD" && ofGrade(grade));
  return (
    <>
      <tr class={standard ? undefined : "muted"}>
        <th scope="row">{label}</th>
        <Figures record={standard} />
      </tr>
      {others.map((grade) => (
        <tr key={grade} class="record-grade">
          <th scope="row" aria-label={`${label}, ${GRADE_LABELS[grade]}`}>
            {GRADE_LABELS[grade]}
          </th>
          <Figures record={ofGrade(grade)} />
        </tr>
      ))}
    </>
  );
}

function SizeRecord({ size, records }: { size: Size; records: RecordFiguresFragment[] }) {
  // Matches get a row once there has been one, in any size, so that the three tables line up.
  const modes = TIMED_MODES.filter(
    (mode) => mode !== "MATCH" || records.some((each) => each.mode === mode),
  );
  return (
    <section
      class="card stack record-card"
      aria-label={SIZE_LABELS[size]}
      data-played={records.some((each) => each.size === size)}
    >
      <h2>{SIZE_LABELS[size]}</h2>
      <table class="table small">
        <TableHead start={["Mode"]} end={["Played", "Solved", "Best"]} />
        <tbody>
          {modes.map((mode) => (
            <ModeRows
              key={mode}
              label={MODE_LABELS[mode]}
              records={records.filter((each) => each.size === size && each.mode === mode)}
            />
          ))}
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
