import "./account.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askAgain } from "../../api/freshness";
import { useAction } from "../../api/hooks";
import { changeSession, me } from "../../api/session";
import { setUnsaved } from "../../api/unsaved";
import { PasswordField } from "../../auth/fields";
import { mayLeaveAccount } from "../../auth/mayLeaveAccount";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { renewRecoveryCode } from "../../auth/renewRecoveryCode";
import { SignUpOffer } from "../../auth/SignUpOffer";
import {
  ChangePasswordDocument,
  DeleteAccountDocument,
  SignOutDocument,
} from "../../generated/api";
import { memberAddress } from "../../together/memberAddress";
import { Empty, ErrorNotice, Loading } from "../../ui/Async";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Name } from "../../ui/Name";
import { Page } from "../../ui/Page";
import { ApiTokens } from "./ApiTokens";
import { DownloadLink } from "./DownloadLink";
import { forgetMember } from "./forgetMember";
import { ProfileChoice } from "./ProfileChoice";

const PARTINGS = {
  out: "You are not signed in.",
  ended: "Your session has ended, so you are not signed in. Sign in again to go on.",
  deleted: "Your account and its data are deleted.",
};

type Parting = keyof typeof PARTINGS;
type Leave = (how: Parting, change: () => Promise<unknown>) => Promise<void>;

function Section(props: { title: string; about: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="card account-section">
      <header>
        <h2>{props.title}</h2>
        <p class="muted">{props.about}</p>
      </header>
      <div class="stack">{props.children}</div>
    </section>
  );
}

function DeleteButton({ leave }: { leave: Leave }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const remove = (values: { password: string }) =>
    leave("deleted", () => changeSession(DeleteAccountDocument, values));
  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        Delete my account…
      </button>
      {asking && (
        <Dialog title="Delete your account?" onClose={close}>
          <p>Your games, records, run and places in the rankings go with it, for good.</p>
          <p>
            You leave your groups and matches. A group that you own passes to its longest-standing
            member.
          </p>
          <Form action="Delete everything" danger onSubmit={remove}>
            <PasswordField label="Your password" />
          </Form>
          <button type="button" class="button" onClick={close}>
            Keep my account
          </button>
        </Dialog>
      )}
    </>
  );
}

function MemberAccount({ id, name, leave }: { id: string; name: string; leave: Leave }) {
  const signOut = useAction(async () => {
    if (await mayLeaveAccount()) await leave("out", () => changeSession(SignOutDocument));
  });
  async function changePassword(values: { currentPassword: string; newPassword: string }) {
    await changeSession(ChangePasswordDocument, values);
    setUnsaved(id, { apiToken: undefined });
    askAgain();
  }
  const renewCode = ({ password }: { password: string }) => renewRecoveryCode(id, password);
  return (
    <>
      <RecoveryCode />
      <div class="card row spread">
        <p>
          Signed in as{" "}
          <strong>
            <Name>{name}</Name>
          </strong>
        </p>
        <button
          type="button"
          class="button"
          aria-disabled={signOut.busy}
          onClick={(event) => event.detail < 2 && signOut.run()}
        >
          Sign out
        </button>
        <ErrorNotice error={signOut.error} />
      </div>
      <Section
        title="Profile"
        about={
          <>
            Anyone can see <a href={memberAddress(name)}>your profile</a>. It shows what the
            rankings tell: your daily wins, best daily times and run.
          </>
        }
      >
        <ProfileChoice />
      </Section>
      <Section
        title="Password"
        about="Changing it signs out every other device and revokes every API token."
      >
        <Form action="Change password" done="Your password is changed." onSubmit={changePassword}>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autocomplete="username" value={name} />
          <PasswordField label="Current password" name="currentPassword" />
          <PasswordField label="New password" name="newPassword" isNew />
        </Form>
      </Section>
      <Section
        title="Recovery code"
        about="The only way back in if you forget your password. A new one replaces the old."
      >
        <Form action="Get a new code" onSubmit={renewCode}>
          <input hidden readOnly autocomplete="username" value={name} />
          <PasswordField label="Password" />
        </Form>
      </Section>
      <Section
        title="API tokens"
        about={
          <>
            A token lets another program play and read as you, or only read. It cannot manage your
            account. Try one in the <a href="/graphiql">API explorer</a>.
          </>
        }
      >
        <ApiTokens owner={id} />
      </Section>
      <Section
        title="Your data"
        about="Take a copy of everything Surefoot holds about you, or erase it."
      >
        <div class="row fill">
          <DownloadLink />
          <DeleteButton leave={leave} />
        </div>
      </Section>
    </>
  );
}

function NoAccount({ parting }: { parting: Parting }) {
  return (
    <div class="card">
      <Empty>
        <p role="alert">{PARTINGS[parting]}</p>
        <div class="row">
          <a class="button primary" href="/sign-in">
            Sign in
          </a>
        </div>
        <p class="muted small">
          <SignUpOffer>
            New here? <a href="/sign-up">Sign up</a>.
          </SignUpOffer>
        </p>
      </Empty>
    </div>
  );
}

export default function AccountPage() {
  const player = me.value;
  // A member who goes without a press on this page was signed out from elsewhere, or by time.
  const parting = useRef<Parting>("out");
  useLayoutEffect(() => {
    if (player?.name) parting.current = "ended";
  }, [player?.name]);
  const leave: Leave = async (how, change) => {
    parting.current = how;
    await change().catch((error) => {
      parting.current = "ended";
      throw error;
    });
    forgetMember();
  };
  return (
    <Page title="Account">
      {player === undefined && <Loading />}
      {player?.name && (
        <MemberAccount key={player.id} id={player.id} name={player.name} leave={leave} />
      )}
      {player !== undefined && !player?.name && <NoAccount parting={parting.current} />}
    </Page>
  );
}
