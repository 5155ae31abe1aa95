import "./today.css";

import { useQuery } from "../../api/hooks";
import { me } from "../../api/session";
import { useRollover } from "../../api/useRollover";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { Countdown } from "../../daily/Countdown";
import { TodaysDealsDocument, type TodaysDealsQuery } from "../../generated/api";
import { formatDay, plural } from "../../lib/format";
import { Async } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { DealCard } from "./DealCard";
import { Invitation, PlayAtOnce } from "./Visitors";

function Deals({ today, me: player, timeouts }: TodaysDealsQuery) {
  const run = player?.dailyRun.current ?? 0;
  const isVisitor = me.value !== undefined && !me.value?.isMember;
  return (
    <>
      <div class="row spread">
        <Stats
          figures={{
            "Day (UTC)": formatDay(today.day),
            "Next deal in": <Countdown today={today} />,
            ...(me.value?.isMember && { "Your run": plural(run, "day") }),
          }}
        />
        {isVisitor && <PlayAtOnce today={today.day} />}
      </div>
      <div class="deal-cards">
        {today.deals.map((deal) => (
          <DealCard
            key={`${today.day} ${deal.size}`}
            deal={deal}
            run={run}
            absenceMs={timeouts.absenceMs}
          />
        ))}
      </div>
      {isVisitor && <Invitation />}
    </>
  );
}

export default function TodayPage() {
  const deals = useQuery(TodaysDealsDocument);
  useRollover(deals);

  return (
    <Page
      title="Today's deal"
      lead="One board in each size, the same for everyone. You get one attempt at each, and it counts from the moment you deal."
    >
      <RecoveryCode />
      <Async of={deals}>{(data) => <Deals {...data} />}</Async>
    </Page>
  );
}
