import { Spread } from "../../daily/Spread";
import { useRanking } from "../../daily/useRanking";
import { useWinners } from "../../daily/useWinners";
import type { Size } from "../../generated/api";
import { addDays } from "../../lib/days";
import { formatDay, plural } from "../../lib/format";
import { SIZE_LABELS } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { LiveBadge } from "../../ui/LiveBadge";
import { Pager, pagingOf } from "../../ui/Pager";
import { Practise } from "./Practise";
import { RankingTable } from "./RankingTable";

export interface View {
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

function WhatOpensReplays({ isToday }: { isToday: boolean }) {
  return isToday ? (
    <p class="muted small">
      <a href="/today">Play this board</a> to watch these wins at once. They open to everyone when
      the day is over.
    </p>
  ) : (
    <p class="muted small">These replays open when the last attempt at this board has ended.</p>
  );
}

export function Ranking({ size, day, today, unmarkedOnly }: View) {
  const isToday = day === today;
  const paging = pagingOf(`${size} ${day} ${unmarkedOnly}`);
  const live = isToday && !paging.after;
  // A game that crosses midnight belongs to the day it began.
  const isRecent = day >= addDays(today, -1);
  const ranking = useRanking({
    size,
    day: live ? null : day,
    unmarkedOnly,
    after: paging.after,
    isOpen: isRecent,
  });
  const page = ranking.data?.bestTimes;
  const own = page?.myEntry;
  const winners = useWinners(page, { size, unmarkedOnly, after: paging.after, withSpread: !!own });
  return (
    <section class="card stack ranking-card">
      <div class="row spread">
        <h2>
          <Changing>{`${SIZE_LABELS[size]}, ${isToday ? "today" : formatDay(day)}`}</Changing>
        </h2>
        <p class="row muted small">
          {page && <Changing>{plural(page.total, "win")}</Changing>}
          {live && <LiveBadge />}
        </p>
      </div>
      {!isToday && <Practise size={size} day={day} isRecent={isRecent} />}
      {own && <Spread winners={winners} yoursMs={own.elapsedMs} isToday={isToday} />}
      <Async of={ranking}>
        {({ bestTimes }) =>
          bestTimes.total ? (
            <RankingTable ranking={bestTimes} winners={winners} />
          ) : (
            <NoWins isToday={isToday} />
          )
        }
      </Async>
      {winners?.canWatch === false && !!page?.total && <WhatOpensReplays isToday={isToday} />}
      <Pager paging={paging} nextCursor={page?.nextCursor} />
    </section>
  );
}
