import "./member.css";

import { useQuery } from "../../api/hooks";
import { me } from "../../api/session";
import { useTabTitle } from "../../browser/useTabTitle";
import { MemberDocument, type MemberQuery } from "../../generated/api";
import { formatDay, plural } from "../../lib/format";
import { Async, Empty } from "../../ui/Async";
import { Name } from "../../ui/Name";
import { Page, type PageProps } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { BestDailies } from "./BestDailies";
import { DailyWins } from "./DailyWins";
import { OtherRecords } from "./OtherRecords";

/** An address typed by hand may hold a bare percent sign. */
function nameIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function Profile({ id, name, dailyRun, winsBySize, details }: NonNullable<MemberQuery["member"]>) {
  const wins = winsBySize.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      <Stats
        figures={{
          "Daily wins": wins.toLocaleString("en"),
          "Daily run": plural(dailyRun.current, "day"),
          Longest: plural(dailyRun.longest, "day"),
          ...(details && { Joined: formatDay(details.joinedOn, { dateStyle: "medium" }) }),
        }}
      />
      {wins > 0 && <BestDailies lines={winsBySize} />}
      <DailyWins name={name} />
      {details && details.records.length > 0 && <OtherRecords records={details.records} />}
      {me.value?.id === id && (
        <p class="muted small">
          This is your profile as anyone sees it. <a href="/account">Choose what it shows</a>.
        </p>
      )}
    </>
  );
}

function NoMember({ name }: { name: string }) {
  return (
    <div class="card">
      <Empty>
        <p>
          No member is called <Name>{name}</Name>.
        </p>
        <a class="button" href="/best">
          See today's best times
        </a>
      </Empty>
    </div>
  );
}

export default function MemberPage({ params }: PageProps) {
  const name = nameIn(params.name ?? "");
  const found = useQuery(MemberDocument, { name });
  const member = found.data?.member;
  useTabTitle(member?.name);
  return (
    <Page title={member ? <Name>{member.name}</Name> : "Member"} width="medium">
      <Async of={found}>
        {() => (member ? <Profile {...member} /> : <NoMember name={name} />)}
      </Async>
    </Page>
  );
}
