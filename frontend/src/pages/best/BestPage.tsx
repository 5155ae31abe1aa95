import "./best.css";

import { useQuery } from "../../api/hooks";
import { useRollover } from "../../api/useRollover";
import { address, navigate } from "../../browser/navigation";
import { rankingAddress } from "../../daily/rankingAddress";
import { ServerDayDocument } from "../../generated/api";
import { isDay } from "../../lib/days";
import { SIZE_OPTIONS, SIZES } from "../../lib/labels";
import { Async, Empty } from "../../ui/Async";
import { DayPicker } from "../../ui/DayPicker";
import { NotFoundPage } from "../../ui/NotFoundPage";
import { Page, type PageProps } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { Ranking, type View } from "./Ranking";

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
      lead={
        <>
          The fastest wins on each day's deal. Fewer moves settles a tie.{" "}
          <a href={day ? `/week/${day}` : "/week"}>
            {day ? "That week's table" : "This week's table"}
          </a>
        </>
      }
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
