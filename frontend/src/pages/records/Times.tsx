import { useQuery } from "../../api/hooks";
import { remembered } from "../../browser/navigation";
import { RecentWinsDocument, type RecordFiguresFragment } from "../../generated/api";
import { formatDay, formatTime } from "../../lib/format";
import { MODE_LABELS, SIZE_LABELS } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { summarise } from "./summarise";
import { TimesPlot } from "./TimesPlot";

const nameOf = ({ size, mode }: RecordFiguresFragment) =>
  `${SIZE_LABELS[size]}, ${MODE_LABELS[mode]}`;

function Wins({ record: { size, mode } }: { record: RecordFiguresFragment }) {
  return (
    <Async of={useQuery(RecentWinsDocument, { size, mode })}>
      {({ me }) => {
        const wins = me?.games.entries.toReversed() ?? [];
        const timesMs = wins.map((win) => win.elapsedMs);
        const summary = summarise(timesMs);
        return (
          <>
            <TimesPlot timesMs={timesMs} summary={summary} />
            <p class="muted small">
              <Changing>{summary}</Changing>
            </p>
            <details class="small">
              <summary>These times as a list</summary>
              <ol class="times-list">
                {wins.map(({ id, elapsedMs, dealtAt }) => (
                  <li key={id}>
                    <a href={`/game/${id}`}>{formatTime(elapsedMs)}</a>,{" "}
                    {formatDay(dealtAt, { dateStyle: "medium" })}
                  </li>
                ))}
              </ol>
            </details>
          </>
        );
      }}
    </Async>
  );
}

export function Times({ records }: { records: RecordFiguresFragment[] }) {
  const [chosen, setChosen] = remembered("times", "");
  const withWins = records.filter((record) => record.solved).sort((a, b) => b.solved - a.solved);
  const record = withWins.find((each) => nameOf(each) === chosen) ?? withWins[0];
  return (
    <section class="card stack" aria-label="Times">
      <div class="row spread">
        <h2>Times</h2>
        {record && (
          <select
            class="input"
            aria-label="Size and mode"
            value={nameOf(record)}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {withWins.map(nameOf).map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      {record ? <Wins record={record} /> : <Empty>Your first win starts the chart.</Empty>}
    </section>
  );
}
