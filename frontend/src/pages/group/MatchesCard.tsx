import { useQuery } from "../../api/hooks";
import { GroupMatchesDocument } from "../../generated/api";
import MatchForm from "../../together/MatchForm";
import { MatchList } from "../../together/MatchList";
import { Async } from "../../ui/Async";
import { Disclosure } from "../../ui/Disclosure";
import { type Group, useReloadOn } from "./liveGroup";

export function MatchesCard({ group }: { group: Group }) {
  const asked = useQuery(GroupMatchesDocument, { id: group.id });
  useReloadOn(JSON.stringify(group.matches), group, asked.reload);
  return (
    <section class="card stack" aria-label="Open matches">
      <h2>Open matches</h2>
      {group.matches.length ? (
        <Async of={asked}>{(data) => <MatchList matches={data.group?.matches ?? []} />}</Async>
      ) : (
        <p class="muted">None now. A match is a new board for this group, with one attempt each.</p>
      )}
      <Disclosure label="Make a match">
        <MatchForm group={group.id} />
      </Disclosure>
    </section>
  );
}
