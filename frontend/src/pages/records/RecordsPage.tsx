import "./records.css";

import { useQuery } from "../../api/hooks";
import { useAskingAgain } from "../../api/useAskingAgain";
import { useRollover } from "../../api/useRollover";
import { SignUpOffer } from "../../auth/SignUpOffer";
import { RecordsDocument, type RecordsQuery } from "../../generated/api";
import { CARD_ADDRESS } from "../../importing/card";
import { plural } from "../../lib/format";
import { Async, Empty } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { Calendar } from "./Calendar";
import { History } from "./History";
import { Progress } from "./Progress";
import { RecordTables } from "./RecordTables";
import { Wins } from "./Wins";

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
  const { isMember, record, records, dailyRun, gamesWaiting } = me;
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
          Played: record.played.toLocaleString("en"),
          Solved: record.solved.toLocaleString("en"),
          ...(isMember && {
            "Daily run": plural(dailyRun.current, "day"),
            Longest: plural(dailyRun.longest, "day"),
          }),
        }}
      />
      <Progress record={record} gamesWaiting={gamesWaiting} />
      <RecordTables records={records} />
      <div class="record-charts">
        <Calendar today={today.day} isMember={isMember} />
        <Wins records={records} />
      </div>
      <History records={records} />
    </>
  );
}

export default function RecordsPage() {
  const records = useQuery(RecordsDocument);
  useRollover(records);
  useAskingAgain(records, !!records.data?.me?.gamesWaiting);
  return (
    <Page
      title="Records"
      lead="Every game you have finished. Practice and imported games stay out of the totals, and a game with a hint counts as unsolved."
    >
      <Async of={records}>{(data) => <Records {...data} />}</Async>
      {records.data && (
        <p class="muted">
          Have games from another program? <a href={CARD_ADDRESS}>Review a replay file</a>.
        </p>
      )}
    </Page>
  );
}
