import { useState } from "preact/hooks";
import { changeSession } from "../../api/session";
import { navigate } from "../../app/navigation";
import { RecoverAccountDocument } from "../../generated/api";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";
import { NameField, PasswordField } from "./fields";
import { RecoveryCode } from "./RecoveryCode";

export default function RecoverPage() {
  const [newCode, setNewCode] = useState<string | null>(null);

  async function recover(values: { name: string; code: string; password: string }) {
    setNewCode((await changeSession(RecoverAccountDocument, values)).recoveryCode);
  }

  const lead = newCode
    ? "Your new password is set, and the old code is spent."
    : "Use the code you were given when you signed up. Every other device is signed out.";
  return (
    <Page title="Recover your account" width="narrow" lead={lead}>
      {newCode ? (
        <RecoveryCode code={newCode} onSaved={() => navigate("/today")} />
      ) : (
        <div class="card">
          <Form action="Set the new password" onSubmit={recover}>
            <NameField />
            <Field
              label="Recovery code"
              name="code"
              autocomplete="off"
              spellcheck={false}
              required
            />
            <PasswordField label="New password" isNew />
          </Form>
        </div>
      )}
    </Page>
  );
}
