import { changeSession } from "../api/session";
import { SignInDocument } from "../generated/api";
import { EntryForm } from "./EntryForm";
import { NameField, PasswordField } from "./fields";
import { withNext } from "./next";
import { SignUpOffer } from "./SignUpOffer";

interface Props {
  /** Where someone who turns to another form should end up. */
  next?: string;
  /** Where the form for signing up is, if not on its own page. */
  signUpAt?: string;
  onSignedIn?(): void;
}

export function SignInForm({ next, signUpAt = withNext("/sign-up", next), onSignedIn }: Props) {
  async function signIn(values: { name: string; password: string; bringGames: boolean }) {
    await changeSession(SignInDocument, values);
    onSignedIn?.();
  }
  return (
    <div class="stack">
      <EntryForm<"name" | "password"> action="Sign in" onSubmit={signIn}>
        <NameField />
        <PasswordField />
      </EntryForm>
      <p class="row spread muted small">
        <SignUpOffer>
          New here? <a href={signUpAt}>Sign up</a>.
        </SignUpOffer>
        <a href={withNext("/recover", next)}>Forgot your password?</a>
      </p>
    </div>
  );
}
