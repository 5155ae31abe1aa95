import "../../ui/link-list.css";
import "./friends.css";

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useQuery } from "../../api/hooks";
import { me } from "../../api/session";
import { withNext } from "../../auth/next";
import { SignUpOffer } from "../../auth/SignUpOffer";
import { FriendsDocument, type FriendsQuery } from "../../generated/api";
import { plural } from "../../lib/format";
import { groupAddress } from "../../together/groupAddress";
import MatchForm from "../../together/MatchForm";
import { MatchList } from "../../together/MatchList";
import { Async } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { Disclosure } from "../../ui/Disclosure";
import { Name } from "../../ui/Name";
import { Page } from "../../ui/Page";
import { GroupForm } from "./GroupForm";

type Player = NonNullable<FriendsQuery["me"]>;

function Section(props: { title: string; about: string; children: ComponentChildren }) {
  return (
    <section class="card stack" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        <p class="muted">{props.about}</p>
      </header>
      {props.children}
    </section>
  );
}

function ForMembers() {
  return (
    <>
      <p>
        Groups are for members, as the daily is.{" "}
        <SignUpOffer>
          <a href={withNext("/sign-up", "/friends")}>Sign up</a> to make one. No e-mail is needed.
        </SignUpOffer>
      </p>
      <p class="muted small">
        Already a member? <a href={withNext("/sign-in", "/friends")}>Sign in</a>
      </p>
    </>
  );
}

function Groups({ groups }: Pick<Player, "groups">) {
  if (!me.value?.isMember) return <ForMembers />;
  if (!groups.length) return <GroupForm />;
  return (
    <>
      <ul class="link-list group-list">
        {groups.map(({ id, name, memberCount }) => (
          <li key={id}>
            <a class="row spread" href={groupAddress(id)}>
              <Name>{name}</Name>{" "}
              <span class="muted small">
                <Changing>{plural(memberCount, "member")}</Changing>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Disclosure label="Make another group">
        <GroupForm />
      </Disclosure>
    </>
  );
}

export default function FriendsPage() {
  const asked = useQuery(FriendsDocument);
  // Making a match makes a visitor a guest, and the form must outlast that to tell how it went.
  const lastAnswer = useRef<FriendsQuery>();
  lastAnswer.current = asked.data ?? (lastAnswer.current && { me: null });
  return (
    <Page title="Friends" lead="Play with people you know.">
      <Async of={{ ...asked, data: lastAnswer.current }}>
        {({ me: player }) => (
          <div class="friends">
            <Section
              title="Groups"
              about="Follow the daily together: who has solved it today, and who leads the week."
            >
              <Groups groups={player?.groups ?? []} />
            </Section>
            <Section
              title="Matches"
              about="A new board at a link, with one attempt each. Nobody has to sign up."
            >
              <MatchForm />
              {player?.matches.length ? <h3>Your matches</h3> : null}
              <MatchList matches={player?.matches ?? []} />
            </Section>
          </div>
        )}
      </Async>
    </Page>
  );
}
