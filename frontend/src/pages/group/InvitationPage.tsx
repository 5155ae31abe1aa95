import { useEffect } from "preact/hooks";
import { type Resource, useAction, useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { me } from "../../api/session";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { SignInForm } from "../../auth/SignInForm";
import { SignUpForm } from "../../auth/SignUpForm";
import { useSignUpPolicy } from "../../auth/useSignUpPolicy";
import { address, navigate, remembered } from "../../browser/navigation";
import { InvitationDocument, type InvitationQuery, JoinGroupDocument } from "../../generated/api";
import { plural } from "../../lib/format";
import { groupAddress } from "../../together/groupAddress";
import { Async, ErrorNotice } from "../../ui/Async";
import { Name } from "../../ui/Name";
import { Page, type PageProps } from "../../ui/Page";
import { DeadEnd } from "./DeadEnd";

/** Signs a visitor up, or in, without leaving the invitation. */
function Entrance({ onSubmit }: { onSubmit(): void }) {
  const policy = useSignUpPolicy();
  const { path, query } = address.value;
  const isSigningIn = query.has("sign-in");
  return (
    <section class="card stack" onSubmit={onSubmit}>
      <h2>{isSigningIn ? "Sign in to join" : "Sign up to join"}</h2>
      {isSigningIn ? (
        <SignInForm next={path} signUpAt={path} />
      ) : (
        <Async of={policy}>
          {(data) => <SignUpForm policy={data} signInAt={`${path}?sign-in`} />}
        </Async>
      )}
    </section>
  );
}

function useInvitation(invite: string) {
  return useResource<InvitationQuery>(
    invite,
    (report) => report.from(request(InvitationDocument, { invite })),
    // Each look at a wrong one counts as a guess.
    ({ invitation }) => !invitation,
  );
}

/** Joins when asked, or as soon as a visitor who `agree`d to it has become a member. */
function useJoining(invite: string, asked: Resource<InvitationQuery>) {
  const alreadyIn = asked.data?.invitation?.group?.id;
  const [hasAgreed, setAgreed] = remembered("joining", false);
  const goTo = (id: string) => navigate(groupAddress(id), { replace: true, stay: false });
  const joining = useAction(async () => {
    const { path } = address.peek();
    const { joinGroup } = await request(JoinGroupDocument, { invite });
    if (joinGroup.refusal) {
      // The next try is the member's own, and the invitation may have changed since it was read.
      setAgreed(false);
      asked.reload();
    }
    const { group } = accepted(joinGroup);
    if (group && address.peek().path === path) goTo(group.id);
  });
  const isDue = hasAgreed && me.value?.isMember;
  useEffect(() => void (isDue && joining.run()), [isDue]);
  useEffect(() => void (alreadyIn && goTo(alreadyIn)), [alreadyIn]);
  return { ...joining, agree: () => setAgreed(true) };
}

function Invitation({ invite }: { invite: string }) {
  const asked = useInvitation(invite);
  const invitation = asked.data?.invitation;
  const { run: join, busy, error, agree } = useJoining(invite, asked);
  if (invitation === undefined) {
    return (
      <Page title="Invitation" width="narrow">
        <Async of={asked}>{() => null}</Async>
      </Page>
    );
  }
  if (invitation === null) {
    return (
      <DeadEnd title="This invitation does not work">
        It may have been replaced, or cut short in copying. Ask whoever sent it for a new one.
      </DeadEnd>
    );
  }
  const name = <Name>{invitation.groupName}</Name>;
  const members = plural(invitation.memberCount, "member");
  if (invitation.isFull && !invitation.group) {
    return (
      <DeadEnd title={<>{name} is full</>}>
        It has {members}, the most that a group can hold. This link will work once someone leaves.
      </DeadEnd>
    );
  }
  return (
    <Page
      title={<>Join {name}</>}
      width="narrow"
      lead={`A group of ${members}. Everyone in it sees how the others do at each day's Minesweeper boards, win or lose.`}
    >
      {me.value?.name ? (
        <div class="card stack">
          <p>
            You are signed in as <Name>{me.value.name}</Name>. You can leave the group at any time.
          </p>
          <ErrorNotice error={error} />
          <button type="button" class="button primary" aria-disabled={busy} onClick={join}>
            Join the group
          </button>
        </div>
      ) : (
        <Entrance onSubmit={agree} />
      )}
      {error && <RecoveryCode />}
    </Page>
  );
}

export default function InvitationPage({ params: { invite = "" } }: PageProps) {
  return <Invitation key={invite} invite={invite} />;
}
