import "./account.css";

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { changeSession, me } from "../../api/session";
import {
  ChangePasswordDocument,
  DeleteAccountDocument,
  SignOutDocument,
} from "../../generated/api";
import { Empty, ErrorNotice, Loading } from "../../ui/Async";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { PasswordField } from "../auth/fields";
import { ApiTokens } from "./ApiTokens";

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

function DeleteButton({ onDeleted }: { onDeleted(): void }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  async function remove(values: { password: string }) {
    await changeSession(DeleteAccountDocument, values);
    onDeleted();
  }
  return (
    <>
      <button type="button" class="button danger" onClick={() => setAsking(true)}>
        Delete my account…
      </button>
      {asking && (
        <Dialog title="Delete your account?" onClose={close}>
          <p>Your games, records, run and places in the rankings go with it, for good.</p>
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

function MemberAccount({ name, onDeleted }: { name: string; onDeleted(): void }) {
  const [passwordChanges, setPasswordChanges] = useState(0);
  const signOut = useAction(() => changeSession(SignOutDocument));
  async function changePassword(values: { currentPassword: string; newPassword: string }) {
    await changeSession(ChangePasswordDocument, values);
    setPasswordChanges(passwordChanges + 1);
  }
  return (
    <>
      <div class="card row spread">
        <p>
          Signed in as{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
        </p>
        <button type="button" class="button" onClick={signOut.run}>
          Sign out
        </button>
        <ErrorNotice error={signOut.error} />
      </div>
      <Section
        title="Password"
        about="Changing it signs out every other device and revokes every API token."
      >
        <Form action="Change password" onSubmit={changePassword}>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autocomplete="username" value={name} />
          <PasswordField label="Current password" name="currentPassword" />
          <PasswordField label="New password" name="newPassword" isNew />
        </Form>
        {passwordChanges > 0 && (
          <p key={passwordChanges} class="notice good" role="alert">
            Your password is changed.
          </p>
        )}
      </Section>
      <Section
        title="API tokens"
        about={
          <>
            A token lets another program play and read as you, but not manage your account. Try one
            in the <a href="/graphiql">API explorer</a>.
          </>
        }
      >
        <ApiTokens key={passwordChanges} />
      </Section>
      <Section
        title="Your data"
        about="Take a copy of everything Surefoot holds about you, or erase it."
      >
        <div class="row fill">
          <a class="button" href="/export.json" download="surefoot.json">
            <Icon name="download" />
            Download as JSON
          </a>
          <DeleteButton onDeleted={onDeleted} />
        </div>
      </Section>
    </>
  );
}

function NoAccount({ deleted }: { deleted: boolean }) {
  return (
    <div class="card">
      <Empty>
        <p role="alert">
          {deleted ? "Your account and its data are deleted." : "You are not signed in."}
        </p>
        <div class="row">
          <a class="button primary" href="/sign-in">
            Sign in
          </a>
          <a class="button" href="/sign-up">
            Sign up
          </a>
        </div>
      </Empty>
    </div>
  );
}

export default function AccountPage() {
  const [deleted, setDeleted] = useState(false);
  const player = me.value;
  return (
    <Page title="Account">
      {player === undefined && <Loading />}
      {player?.name && (
        <MemberAccount key={player.id} name={player.name} onDeleted={() => setDeleted(true)} />
      )}
      {player !== undefined && !player?.name && <NoAccount deleted={deleted} />}
    </Page>
  );
}
