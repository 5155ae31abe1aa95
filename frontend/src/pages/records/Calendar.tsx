import { useQuery } from "../../api/hooks";
import { remembered } from "../../browser/navigation";
import { rankingAddress } from "../../daily/rankingAddress";
import { type Size, SolvedDaysDocument } from "../../generated/api";
import { addDays, monthStart, weeksOf } from "../../lib/days";
import { formatDay } from "../../lib/format";
import { SIZE_LABELS, SIZES } from "../../lib/labels";
import { Failure } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function Day({ day, sizes = [] }: { day: string; sizes?: Size[] }) {
  const number = Number(day.slice(8));
  const solved = SIZES.filter((size) => sizes.includes(size));
  const hardest = solved.at(-1);
  if (!hardest) return <span class="calendar-day">{number}</span>;
  const words = `${formatDay(day)}: solved ${solved.map((size) => SIZE_LABELS[size]).join(", ")}`;
  return (
    <a class="calendar-day" href={rankingAddress(hardest, day)} aria-label={words} title={words}>
      {number}
      <span class="calendar-pips">
        {solved.map((size) => (
          <span key={size} />
        ))}
      </span>
    </a>
  );
}

export function Calendar({ today }: { today: string }) {
  const [monthsBack, setMonthsBack] = remembered("monthsBack", 0);
  const from = monthStart(today, -monthsBack);
  const { data, error, reload } = useQuery(SolvedDaysDocument, {
    from,
    to: addDays(monthStart(from, 1), -1),
  });
  const solved = new Map(data?.me?.solvedDays.map(({ day, sizes }) => [day, sizes]));
  const month = formatDay(from, { month: "long", year: "numeric" });
  return (
    <section class="card stack" aria-label="Solved days">
      <h2>Solved days</h2>
      <div class="row spread">
        <button
          type="button"
          class="button quiet square"
          aria-label="Month before"
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon name="left" />
        </button>
        <strong aria-live="polite">
          <Changing>{month}</Changing>
        </strong>
        <button
          type="button"
          class="button quiet square"
          aria-label="Month after"
          aria-disabled={monthsBack === 0}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="right" />
        </button>
      </div>
      {error ? (
        <Failure message={error.message} retry={reload} />
      ) : (
        <table class="calendar" aria-label={month} aria-busy={!data}>
          <thead>
            <tr>
              {WEEKDAYS.map((weekday) => (
                <th key={weekday} scope="col" abbr={weekday}>
                  {weekday.slice(0, 2)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(from).map((week) => (
              <tr key={week.join()}>
                {week.map((day, weekday) => (
                  <td key={WEEKDAYS[weekday]} aria-current={day === today ? "date" : undefined}>
                    {day && <Day day={day} sizes={solved.get(day)} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">A dot for each size of that day's deal you solved. Days are UTC.</p>
    </section>
  );
}
