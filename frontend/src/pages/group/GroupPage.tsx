import "./group.css";

import { useRef, useState } from "preact/hooks";
import { me } from "../../api/session";
import { withNext } from "../../auth/next";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { useTabTitle } from "../../browser/useTabTitle";
import { plural } from "../../lib/format";
import { groupAddress } from "../../together/groupAddress";
import { Async, Loading } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { LiveBadge } from "../../ui/LiveBadge";
import { Name } from "../../ui/Name";
import { Page, type PageProps } from "../../ui/Page";
import { Days } from "./Days";
import { DeadEnd } from "./DeadEnd";
import { GroupSettings } from "./GroupSettings";
import { InviteCard } from "./InviteCard";
import { type Group, useLiveGroup } from "./liveGroup";
import { MatchesCard } from "./MatchesCard";
import { MembersCard } from "./MembersCard";
import { NewOwner } from "./NewOwner";
import { WeekCard } from "./WeekCard";

function Inside({ group }: { group: Group }) {
  // It stays when the first friend joins, since the next may be about to scan it.
  const [isInviting, setInviting] = useState(group.members.length === 1);
  useTabTitle(group.name);
  const isOwner = group.members.some((each) => each.isOwner && each.member.id === me.value?.id);
  const lead = (
    <span class="row">
      <Changing>{plural(group.members.length, "member")}</Changing>
      {isOwner && <span class="badge">You own it</span>}
      <LiveBadge />
      <button
        type="button"
        class="button small"
        aria-expanded={isInviting}
        onClick={() => setInviting(!isInviting)}
      >
        <Changing>{isInviting ? "Hide the invitation" : "Invite"}</Changing>
      </button>
    </span>
  );
  return (
    <Page title={<Name>{group.name}</Name>} lead={lead}>
      <NewOwner isOwner={isOwner} />
      {isInviting && <InviteCard group={group} />}
      <RecoveryCode />
      <div class="group-columns">
        <div class="stack">
          <Days group={group} />
          <MatchesCard group={group} />
        </div>
        <div class="stack">
          <WeekCard group={group} />
          <MembersCard group={group} />
        </div>
      </div>
      <GroupSettings group={group} isOwner={isOwner} />
    </Page>
  );
}

function AsMember({ id }: { id: string }) {
  const live = useLiveGroup(id);
  const wasIn = useRef(false);
  if (live.data) {
    wasIn.current = true;
    return <Inside group={live.data} />;
  }
  if (live.data === undefined) {
    return (
      <Page title="Group">
        <Async of={live}>{() => null}</Async>
      </Page>
    );
  }
  return wasIn.current ? (
    <DeadEnd title="No longer in this group">
      You have left it or been removed, or it has been deleted. Your games and your run are still
      yours.
    </DeadEnd>
  ) : (
    <DeadEnd title="Not one of your groups">
      Only a group's members can see it. To join, ask one of them for its invitation.
    </DeadEnd>
  );
}

export default function GroupPage({ params: { id = "" } }: PageProps) {
  const player = me.value;
  if (player === undefined) return <Loading />;
  if (player?.isMember) return <AsMember key={`${player.id} ${id}`} id={id} />;
  const signIn = { label: "Sign in", href: withNext("/sign-in", groupAddress(id)) };
  return (
    <DeadEnd title="A private group" onward={signIn}>
      Only a group's members can see it. Sign in if you are one, or ask one of them for its
      invitation.
    </DeadEnd>
  );
}
