import { changeSession, me, unsaved } from "../../api/session";
import { EntryForm } from "../../auth/EntryForm";
import { NameField, PasswordField } from "../../auth/fields";
import { mayLeaveAccount } from "../../auth/mayLeaveAccount";
import { destination } from "../../auth/next";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { navigate, remembered } from "../../browser/navigation";
import { RecoverAccountDocument, type RecoverAccountMutationVariables } from "../../generated/api";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { VERBATIM } from "../../ui/verbatim";

export default function RecoverPage() {
  const [isRecovered, setRecovered] = remembered("recovered", false);
  const newCode = isRecovered && unsaved.value.recoveryCode;

  async function recover(values: RecoverAccountMutationVariables) {
    if (me.value?.isMember && !(await mayLeaveAccount())) return;
    await changeSession(RecoverAccountDocument, values);
    setRecovered(true);
  }

  const lead = newCode
    ? "Your new password is set, and the old code is spent."
    : "Use your recovery code. If you have lost it, ask whoever runs this site for a new one. Every other device is signed out.";
  return (
    <Page title="Recover your account" width="narrow" lead={lead}>
      {newCode ? (
        <RecoveryCode onSaved={() => navigate(destination())} />
      ) : (
        <div class="card">
          <EntryForm<"name" | "code" | "password"> action="Set the new password" onSubmit={recover}>
            <NameField />
            <Field label="Recovery code" name="code" autocomplete="off" {...VERBATIM} required />
            <PasswordField label="New password" isNew />
          </EntryForm>
        </div>
      )}
    </Page>
  );
}
