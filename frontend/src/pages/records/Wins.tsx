import { useQuery } from "../../api/hooks";
import { useAskingAgain } from "../../api/useAskingAgain";
import { remembered } from "../../browser/navigation";
import {
  type ChartedWinFragment,
  RecentWinsDocument,
  type RecordFiguresFragment,
  type RecordStreaksFragment,
} from "../../generated/api";
import { formatDay } from "../../lib/format";
import { MODE_LABELS, SIZE_LABELS, withGrade } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { Segmented } from "../../ui/Segmented";
import { cleanOrLucky } from "./howItWent";
import { figureOf, MEASURES, type Measure, type MeasureName } from "./measures";
import { summarise } from "./summarise";
import { WinsPlot } from "./WinsPlot";

const MEASURE_OPTIONS = (Object.keys(MEASURES) as MeasureName[]).map((value) => ({
  value,
  label: MEASURES[value].label,
}));

const nameOf = ({ size, mode, grade }: RecordFiguresFragment) =>
  `${withGrade(SIZE_LABELS[size], grade)}, ${MODE_LABELS[mode]}`;

const streakWords = ({ winStreak: wins, cleanStreak: clean }: RecordStreaksFragment) =>
  `In a row here: ${wins.current} won (longest ${wins.longest}), ${clean.current} clean (longest ${clean.longest}).`;

function Chart({ wins, measure }: { wins: ChartedWinFragment[]; measure: Measure }) {
  const points = wins.flatMap((win) => {
    const value = measure.of(win);
    return value === null ? [] : { value, isLucky: !!win.assessment?.guesses };
  });
  const summary = summarise(
    points.map(({ value }) => value),
    measure,
  );
  const key = points.some(({ isLucky }) => isLucky) ? " A ring is a lucky win." : "";
  return (
    <>
      <WinsPlot points={points} measure={measure} summary={summary} />
      <p class="muted small">
        <Changing>{summary + key}</Changing>
      </p>
    </>
  );
}

function WinsList({ wins, measure }: { wins: ChartedWinFragment[]; measure: Measure }) {
  return (
    <details class="small">
      <summary>These wins as a list</summary>
      <ol class="wins-list">
        {wins.map((win) => (
          <li key={win.id}>
            <a href={`/game/${win.id}`}>{figureOf(win, measure)}</a>,{" "}
            {formatDay(win.dealtAt, { dateStyle: "medium" })}{" "}
            <span class="muted">{cleanOrLucky(win.assessment?.guesses)}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}

function WinsOf({ record: { size, mode, grade } }: { record: RecordFiguresFragment }) {
  const [name, setName] = remembered<MeasureName>("measure", "time");
  const recent = useQuery(RecentWinsDocument, { size, mode, grade });
  useAskingAgain(recent, !!recent.data?.me?.gamesWaiting);
  return (
    <>
      <Segmented label="Figure" options={MEASURE_OPTIONS} value={name} onChange={setName} />
      <Async of={recent}>
        {({ me }) => {
          const wins = me?.games.entries.toReversed() ?? [];
          return (
            <>
              <Chart wins={wins} measure={MEASURES[name]} />
              <p class="muted small">
                <Changing>{me ? streakWords(me.record) : ""}</Changing>
              </p>
              <WinsList wins={wins} measure={MEASURES[name]} />
            </>
          );
        }}
      </Async>
    </>
  );
}

export function Wins({ records }: { records: RecordFiguresFragment[] }) {
  const [chosen, setChosen] = remembered("times", "");
  const withWins = records.filter((record) => record.solved).sort((a, b) => b.solved - a.solved);
  const record = withWins.find((each) => nameOf(each) === chosen) ?? withWins[0];
  return (
    <section class="card stack record-wins" aria-label="Recent wins">
      <div class="row spread">
        <h2>Recent wins</h2>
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
      {record ? <WinsOf record={record} /> : <Empty>Your first win starts the chart.</Empty>}
    </section>
  );
}
