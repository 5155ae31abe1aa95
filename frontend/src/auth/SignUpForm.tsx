import { ApiError } from "../api/operation";
import { changeSession, checkSession, me } from "../api/session";
import { SignUpDocument } from "../generated/api";
import { Form } from "../ui/Form";
import { NameField, PasswordField } from "./fields";
import { renewRecoveryCode } from "./renewRecoveryCode";

const UNANSWERED =
  "No answer came, so try again. If the name is then taken, your account was made: sign in, and get a recovery code on the Account page.";

async function signUp(values: { name: string; password: string }) {
  try {
    await changeSession(SignUpDocument, values);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "CONNECTION_LOST")) throw error;
    // If the cookie came, only the code is lost, and the password is still at hand.
    await checkSession();
    const player = me.peek();
    if (!player?.isMember) throw new ApiError(error.code, UNANSWERED);
    await renewRecoveryCode(player.id, values.password);
  }
}

export function SignUpForm() {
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
