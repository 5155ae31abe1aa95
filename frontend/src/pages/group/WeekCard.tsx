import { useQuery } from "../../api/hooks";
import { GroupPastWeekDocument, type GroupWeekFragment } from "../../generated/api";
import { WeekPicker } from "../../together/WeekPicker";
import { isOwnLine, WeekTable } from "../../together/WeekTable";
import { mondayOf } from "../../together/weeks";
import { Async } from "../../ui/Async";
import type { Group } from "./liveGroup";
import { useShortening } from "./shortening";
import { showDay, shownDay } from "./view";

function Lines({ week: { entries } }: GroupWeekFragment) {
  const { shorten, toggle } = useShortening();
  return (
    <>
      <WeekTable lines={shorten(entries, isOwnLine)} />
      {toggle(entries)}
    </>
  );
}

function OtherWeek({ id, monday }: { id: string; monday: string }) {
  const asked = useQuery(GroupPastWeekDocument, { id, day: monday });
  return <Async of={asked}>{({ group }) => group && <Lines week={group.week} />}</Async>;
}

export function WeekCard({ group }: { group: Group }) {
  const thisMonday = mondayOf(group.today);
  // It follows the day that is shown, until another week is chosen.
  const day = shownDay("day");
  const pastDay = day && day < group.today ? day : null;
  const monday = mondayOf(shownDay("week") ?? pastDay ?? thisMonday);
  return (
    <section class="card stack" aria-label="The week">
      <h2>The week</h2>
      <WeekPicker
        monday={monday}
        thisMonday={thisMonday}
        onChange={(chosen) => showDay("week", chosen ?? (pastDay && thisMonday))}
      />
      {monday === thisMonday ? (
        <Lines week={group.week} />
      ) : (
        <OtherWeek id={group.id} monday={monday} />
      )}
      <p class="muted small">
        Boards solved, then total time, from Monday to Sunday in UTC. There is a table for{" "}
        <a href="/week">the whole site</a> too.
      </p>
    </section>
  );
}
