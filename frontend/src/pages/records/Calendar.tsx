import { useState } from "preact/hooks";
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
import { DayDialog } from "./DayDialog";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

interface DayProps {
  day: string;
  solved: Size[];
  /** Given if the day has boards to practise. */
  onOpen?(): void;
}

function Day({ day, solved, onOpen }: DayProps) {
  const hardest = SIZES.filter((size) => solved.includes(size)).at(-1);
  const sizes = solved.map((size) => SIZE_LABELS[size]).join(", ");
  const words = `${formatDay(day)}: ${hardest ? `solved ${sizes}` : "practise its boards"}`;
  const named = {
    class: "calendar-day",
    "aria-label": words,
    title: words,
    "data-solved": !!hardest,
  };
  const face = (
    <>
      {Number(day.slice(8))}
      <span class="calendar-pips">
        {solved.map((size) => (
          <span key={size} />
        ))}
      </span>
    </>
  );
  if (onOpen) {
    return (
      <button type="button" aria-haspopup="dialog" onClick={onOpen} {...named}>
        {face}
      </button>
    );
  }
  if (!hardest) return <span class="calendar-day">{face}</span>;
  return (
    <a href={rankingAddress(hardest, day)} {...named}>
      {face}
    </a>
  );
}

export function Calendar({ today, isMember }: { today: string; isMember: boolean }) {
  const [opened, setOpened] = useState<string>();
  const [monthsBack, setMonthsBack] = remembered("monthsBack", 0);
  const from = monthStart(today, -monthsBack);
  const { data, error, reload } = useQuery(SolvedDaysDocument, {
    from,
    to: addDays(monthStart(from, 1), -1),
  });
  const solved = new Map(data?.me?.solvedDays.map(({ day, sizes }) => [day, sizes]));
  const dealt = new Map(data?.pastDailies.map(({ day, sizes }) => [day, sizes]));
  const title = isMember ? "Solved days" : "Past dailies";
  const month = formatDay(from, { month: "long", year: "numeric" });
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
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
                    {day && (
                      <Day
                        day={day}
                        solved={solved.get(day) ?? []}
                        onOpen={dealt.has(day) ? () => setOpened(day) : undefined}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted small">
        {isMember && "A dot for each size of that day's deal you solved. "}
        Pick a past day to practise its boards. Days are UTC.
      </p>
      {opened && (
        <DayDialog
          day={opened}
          sizes={dealt.get(opened) ?? []}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}
