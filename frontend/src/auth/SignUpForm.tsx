import { ApiError } from "../api/operation";
import { changeSession, checkSession, me } from "../api/session";
import { SignUpDocument, type SignUpPolicy } from "../generated/api";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { VERBATIM } from "../ui/verbatim";
import { NameField, PasswordField } from "./fields";
import { withNext } from "./next";
import { renewRecoveryCode } from "./renewRecoveryCode";

const UNANSWERED =
  "No answer came, so try again. If the name is then taken, your account was made: sign in, and get a recovery code on the Account page.";
const TAKEN_BY_YOU =
  "That name is taken, probably by your last try. Sign in, and get a recovery code on the Account page.";

const unanswered = new Set<string>();

async function signUp(values: { name: string; password: string; code?: string }) {
  try {
    await changeSession(SignUpDocument, values);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "NAME_TAKEN" && unanswered.has(values.name)) {
      throw new ApiError(error.code, TAKEN_BY_YOU);
    }
    if (error.code !== "CONNECTION_LOST") throw error;
    unanswered.add(values.name);
    // If the cookie came, only the code is lost, and the password is still at hand.
    await checkSession();
    const player = me.peek();
    if (!player?.isMember) throw new ApiError(error.code, UNANSWERED);
    await renewRecoveryCode(player.id, values.password);
  }
}

function CodeField() {
  return (
    <Field
      label="Sign-up code"
      name="code"
      hint="This site needs a code to join. Ask whoever runs it."
      dir="auto"
      autocomplete="off"
      {...VERBATIM}
      required
    />
  );
}

function Closed({ signInAt }: { signInAt: string }) {
  return (
    <div class="stack">
      <p>This site is not taking new members. You can still play as a guest.</p>
      <div class="row">
        <a class="button primary" href={signInAt}>
          Sign in
        </a>
        <a class="button" href="/">
          Play as a guest
        </a>
      </div>
    </div>
  );
}

interface Props {
  policy: SignUpPolicy;
  /** Where someone who signs in instead should end up. */
  next?: string;
  /** Where the form for signing in is, if not on its own page. */
  signInAt?: string;
}

export function SignUpForm({ policy, next, signInAt = withNext("/sign-in", next) }: Props) {
  if (policy === "CLOSED") return <Closed signInAt={signInAt} />;
  return (
    <div class="stack">
      <Form action="Sign up" onSubmit={signUp}>
        {policy === "CODE" && <CodeField />}
        <NameField hint="2 to 24 characters, in any script. Rankings show it." />
        <PasswordField isNew />
      </Form>
      <p class="muted small">
        Already a member? <a href={signInAt}>Sign in</a>
      </p>
    </div>
  );
}
