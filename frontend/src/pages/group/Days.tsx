import { useEffect } from "preact/hooks";
import { useQuery } from "../../api/hooks";
import { useAskingAgain } from "../../api/useAskingAgain";
import { DealsLeftDocument, GroupPastDayDocument } from "../../generated/api";
import { formatDay } from "../../lib/format";
import { isLive, SIZES } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { DayPicker } from "../../ui/DayPicker";
import { BoardCard } from "./BoardCard";
import type { Group } from "./liveGroup";
import { showDay, shownDay } from "./view";

function Today({ group }: { group: Group }) {
  const { data, reload } = useQuery(DealsLeftDocument);
  const isOfAnotherDay = data && data.today.day !== group.today;
  useEffect(() => void (isOfAnotherDay && reload()), [isOfAnotherDay]);
  return (
    <>
      {SIZES.map((size) => (
        <BoardCard
          key={`${group.today} ${size}`}
          group={group}
          day={group.today}
          size={size}
          standings={group[size]}
          canDeal={data?.today.deals.some((deal) => deal.size === size && deal.canDeal)}
        />
      ))}
    </>
  );
}

function PastDay({ group, day }: { group: Group; day: string }) {
  const asked = useQuery(GroupPastDayDocument, { id: group.id, day });
  const standings = SIZES.flatMap((size) => asked.data?.group?.[size] ?? []);
  // A game that crosses midnight belongs to the day it began.
  useAskingAgain(
    asked,
    standings.some(({ status }) => status && isLive(status)),
  );
  return (
    <Async of={asked}>
      {({ group: past }) =>
        past &&
        SIZES.map((size) => (
          <BoardCard key={size} group={group} day={day} size={size} standings={past[size]} />
        ))
      }
    </Async>
  );
}

/** How the members did at one day's three boards. */
export function Days({ group }: { group: Group }) {
  const { today } = group;
  const day = shownDay("day") ?? today;
  const weekday = formatDay(day, { weekday: "long" });
  return (
    <section class="stack" aria-label="The daily">
      <div class="group-day-head">
        <h2>
          <Changing>{day === today ? "Today" : weekday}</Changing>
        </h2>
        <DayPicker
          day={day}
          today={today}
          onChange={(chosen) => showDay("day", chosen === today ? null : chosen)}
        />
      </div>
      {day === today && <Today group={group} />}
      {day < today && <PastDay group={group} day={day} />}
      {day > today && (
        <div class="card">
          <Empty>That day's boards have not been dealt yet.</Empty>
        </div>
      )}
    </section>
  );
}
