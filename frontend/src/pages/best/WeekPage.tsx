import { useEffect } from "preact/hooks";
import { askAgain } from "../../api/freshness";
import { useQuery, useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { me } from "../../api/session";
import { subscribe } from "../../api/socket";
import { useRollover } from "../../api/useRollover";
import { navigate } from "../../browser/navigation";
import {
  LiveWeekDocument,
  ServerDayDocument,
  WeekPageDocument,
  type WeekPageQuery,
} from "../../generated/api";
import { isDay } from "../../lib/days";
import { plural } from "../../lib/format";
import { WeekPicker } from "../../together/WeekPicker";
import { WeekTable } from "../../together/WeekTable";
import { mondayOf } from "../../together/weeks";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { LiveBadge } from "../../ui/LiveBadge";
import { NotFoundPage } from "../../ui/NotFoundPage";
import { Page, type PageProps } from "../../ui/Page";
import { Pager, pagingOf } from "../../ui/Pager";

interface View {
  monday: string;
  thisMonday: string;
}

function NoWins({ monday, thisMonday }: View) {
  return (
    <Empty>
      <p>
        {monday < thisMonday && "No wins in this week."}
        {monday === thisMonday && "No wins yet this week."}
        {monday > thisMonday && "That week has not begun."}
      </p>
      <a class="button primary" href="/today">
        Play today's deal
      </a>
    </Empty>
  );
}

function Week({ monday, thisMonday }: View) {
  const paging = pagingOf(monday);
  const { after } = paging;
  const isLive = monday === thisMonday && !after;
  const isMember = Boolean(me.value?.isMember);
  const table = useResource<WeekPageQuery>(`${monday} ${after} ${isLive}`, (report) =>
    isLive
      ? subscribe(LiveWeekDocument, { isMember }, report)
      : report.from(request(WeekPageDocument, { of: monday, after, isMember })),
  );
  const page = table.data?.week;
  // The subscription may be the first to hear that the week has turned.
  const turnedTo = page && page.from > monday ? page.from : null;
  useEffect(() => void (turnedTo && askAgain()), [turnedTo]);
  return (
    <section class="card stack">
      <div class="row spread fill">
        <WeekPicker
          monday={turnedTo ?? monday}
          thisMonday={turnedTo ?? thisMonday}
          onChange={(chosen) => navigate(chosen ? `/week/${chosen}` : "/week", { stay: true })}
        />
        <p class="row muted small">
          {page && <Changing>{plural(page.total, "member")}</Changing>}
          {isLive && <LiveBadge />}
        </p>
      </div>
      <Async of={table}>
        {({ week }) =>
          week.total ? (
            <WeekTable lines={week.entries} own={week.myEntry} />
          ) : (
            <NoWins monday={monday} thisMonday={thisMonday} />
          )
        }
      </Async>
      <Pager paging={paging} nextCursor={page?.nextCursor} />
    </section>
  );
}

export default function WeekPage({ params: { day } }: PageProps) {
  const server = useQuery(ServerDayDocument);
  useRollover(server);
  if (day && !isDay(day)) return <NotFoundPage />;
  return (
    <Page
      title="The week"
      width="medium"
      lead="The most daily boards solved from Monday to Sunday, in UTC. Less time in all settles a tie."
    >
      <Async of={server}>
        {({ today }) => (
          <Week monday={mondayOf(day ?? today.day)} thisMonday={mondayOf(today.day)} />
        )}
      </Async>
      <p>
        <a href="/best">Each day's best times</a>
      </p>
    </Page>
  );
}
