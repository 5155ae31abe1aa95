import "./today.css";

import { useQuery } from "../../api/hooks";
import { me } from "../../api/session";
import { useRollover } from "../../api/useRollover";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { SignUpForm } from "../../auth/SignUpForm";
import { useSignUpPolicy } from "../../auth/useSignUpPolicy";
import { Countdown } from "../../daily/Countdown";
import { TodaysDealsDocument, type TodaysDealsQuery } from "../../generated/api";
import { formatDay, plural } from "../../lib/format";
import { Async } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { DealCard } from "./DealCard";

function Invitation() {
  const policy = useSignUpPolicy();
  return (
    <section class="card invitation">
      <div class="stack">
        <h2>Today's deal is for members</h2>
        <p>
          A name keeps it to one attempt each, and gives you a place in the ranking and a run of
          days to keep going.
        </p>
        {policy.data !== "CLOSED" && (
          <p class="muted">
            No e-mail is needed, and the games you have played here come with you.
          </p>
        )}
      </div>
      <Async of={policy}>{(data) => <SignUpForm policy={data} />}</Async>
    </section>
  );
}

function Deals({ today, me: player, timeouts }: TodaysDealsQuery) {
  const run = player?.dailyRun.current ?? 0;
  return (
    <>
      <Stats
        figures={{
          "Day (UTC)": formatDay(today.day),
          "Next deal in": <Countdown today={today} />,
          ...(me.value?.isMember && { "Your run": plural(run, "day") }),
        }}
      />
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
      {me.value !== undefined && !me.value?.isMember && <Invitation />}
      <RecoveryCode />
      <Async of={deals}>{(data) => <Deals {...data} />}</Async>
    </Page>
  );
}
