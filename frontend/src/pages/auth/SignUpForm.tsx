import { changeSession } from "../../api/session";
import { SignUpDocument } from "../../generated/api";
import { Form } from "../../ui/Form";
import { NameField, PasswordField } from "./fields";

export function SignUpForm({ onJoined }: { onJoined(recoveryCode: string | null): void }) {
  async function signUp(values: { name: string; password: string }) {
    onJoined((await changeSession(SignUpDocument, values)).recoveryCode);
  }
  return (
    <div class="stack">
      <Form action="Sign up" onSubmit={signUp}>
        <NameField hint="2 to 24 characters, in any script. Rankings show it." />
        <PasswordField isNew />
      </Form>
      <p class="muted small">
        Already a member? <a href="/sign-in">Sign in</a>
      </p>
    </div>
  );
}
