import "./records.css";

import { useQuery } from "../../api/hooks";
import { useRollover } from "../../api/useRollover";
import { SignUpOffer } from "../../auth/SignUpOffer";
import { RecordsDocument, type RecordsQuery } from "../../generated/api";
import { plural } from "../../lib/format";
import { Async, Empty } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { Calendar } from "./Calendar";
import { History } from "./History";
import { RecordTables } from "./RecordTables";
import { Times } from "./Times";

function NoRecords() {
  return (
    <div class="card">
      <Empty>
        <p>Finish a game and your record starts here.</p>
        <div class="row">
          <a class="button primary" href="/">
            Play
          </a>
          <a class="button" href="/sign-in">
            Sign in
          </a>
        </div>
      </Empty>
    </div>
  );
}

function Records({ me, today }: RecordsQuery) {
  if (!me) return <NoRecords />;
  const { isMember, records, dailyRun } = me;
  const total = (figure: "played" | "solved") =>
    records.reduce((sum, record) => sum + record[figure], 0).toLocaleString("en");
  return (
    <>
      {!isMember && (
        <p class="notice">
          You are playing as a guest.{" "}
          <SignUpOffer>
            <a href="/sign-up">Sign up</a> to keep this record on every device, and to start a daily
            run.
          </SignUpOffer>
        </p>
      )}
      <Stats
        figures={{
          Played: total("played"),
          Solved: total("solved"),
          ...(isMember && {
            "Daily run": plural(dailyRun.current, "day"),
            Longest: plural(dailyRun.longest, "day"),
          }),
        }}
      />
      <RecordTables records={records} />
      <div class="record-charts">
        {isMember && <Calendar today={today.day} />}
        <Times records={records} />
      </div>
      <History />
    </>
  );
}

export default function RecordsPage() {
  const records = useQuery(RecordsDocument);
  useRollover(records);
  return (
    <Page
      title="Records"
      lead="Every game you have finished. Practice stays out of the totals, and a game with a hint counts as unsolved."
    >
      <Async of={records}>{(data) => <Records {...data} />}</Async>
    </Page>
  );
}
