import "./best.css";

import { useQuery } from "../../api/hooks";
import { connection } from "../../api/socket";
import { useRollover } from "../../api/useRollover";
import { address, navigate } from "../../browser/navigation";
import { rankingAddress } from "../../daily/rankingAddress";
import { useRanking } from "../../daily/useRanking";
import { ServerDayDocument, type Size } from "../../generated/api";
import { addDays, isDay } from "../../lib/days";
import { formatDay, plural } from "../../lib/format";
import { SIZE_LABELS, SIZE_OPTIONS, SIZES } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { NotFoundPage } from "../../ui/NotFoundPage";
import { Page, type PageProps } from "../../ui/Page";
import { Pager, pagingOf } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { DayPicker } from "./DayPicker";
import { RankingTable } from "./RankingTable";

interface View {
  size: Size;
  day: string;
  today: string;
  unmarkedOnly: boolean;
}

function NoWins({ isToday }: { isToday: boolean }) {
  return (
    <Empty>
      <p>
        {isToday ? "No wins yet. First place is there for the taking." : "No wins on this day."}
      </p>
      <a class="button primary" href="/today">
        Play today's deal
      </a>
    </Empty>
  );
}

function Ranking({ size, day, today, unmarkedOnly }: View) {
  const isToday = day === today;
  const paging = pagingOf(`${size} ${day} ${unmarkedOnly}`);
  const live = isToday && !paging.after;
  const ranking = useRanking({
    size,
    day: live ? null : day,
    unmarkedOnly,
    after: paging.after,
    // A game that crosses midnight belongs to the day it began.
    isOpen: day >= addDays(today, -1),
  });
  const page = ranking.data?.bestTimes;
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>
          <Changing>{`${SIZE_LABELS[size]}, ${isToday ? "today" : formatDay(day)}`}</Changing>
        </h2>
        <p class="row muted small">
          {page && <Changing>{plural(page.total, "win")}</Changing>}
          {live &&
            (connection.value === "offline" ? (
              <span class="badge warn">Reconnecting</span>
            ) : (
              <span class="badge good">Live</span>
            ))}
        </p>
      </div>
      <Async of={ranking}>
        {({ bestTimes }) =>
          bestTimes.total ? <RankingTable ranking={bestTimes} /> : <NoWins isToday={isToday} />
        }
      </Async>
      <Pager paging={paging} nextCursor={page?.nextCursor} />
    </section>
  );
}

function Rankings(view: View) {
  function show(change: Partial<View>) {
    const { size, day, today, unmarkedOnly } = { ...view, ...change };
    navigate(rankingAddress(size, day === today ? null : day, unmarkedOnly), { stay: true });
  }
  return (
    <>
      <div class="row spread fill">
        <Segmented
          label="Size"
          options={SIZE_OPTIONS}
          value={view.size}
          onChange={(size) => show({ size })}
        />
        <DayPicker day={view.day} today={view.today} onChange={(day) => show({ day })} />
      </div>
      {view.day > view.today ? (
        <div class="card">
          <Empty>
            <p>That day's boards have not been dealt yet.</p>
            <a class="button" href={rankingAddress(view.size)}>
              See today's ranking
            </a>
          </Empty>
        </div>
      ) : (
        <Ranking {...view} />
      )}
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={view.unmarkedOnly}
            onChange={() => show({ unmarkedOnly: !view.unmarkedOnly })}
          />
          Leave out marked wins
        </label>
        <p class="muted small">
          A win is marked if it came on a second deal, after a fault of ours cut the first short, or
          if it took 20 moves or more, at over 15 a second.
        </p>
      </div>
    </>
  );
}

export default function BestPage({ params: { size: named = "beginner", day } }: PageProps) {
  const server = useQuery(ServerDayDocument);
  useRollover(server);
  const size = SIZES.find((candidate) => candidate === named.toUpperCase());
  if (!size || (day && !isDay(day))) return <NotFoundPage />;
  const unmarkedOnly = address.value.query.has("unmarked");
  return (
    <Page
      title="Best times"
      width="medium"
      lead="The fastest wins on each day's deal. Fewer moves settles a tie."
    >
      <Async of={server}>
        {({ today }) => (
          <Rankings
            size={size}
            day={day ?? today.day}
            today={today.day}
            unmarkedOnly={unmarkedOnly}
          />
        )}
      </Async>
    </Page>
  );
}
