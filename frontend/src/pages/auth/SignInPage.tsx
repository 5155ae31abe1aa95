import { changeSession, me } from "../../api/session";
import { EntryForm } from "../../auth/EntryForm";
import { NameField, PasswordField } from "../../auth/fields";
import { destination, withNext } from "../../auth/next";
import { SignUpOffer } from "../../auth/SignUpOffer";
import { navigate } from "../../browser/navigation";
import { SignInDocument } from "../../generated/api";
import { Page } from "../../ui/Page";
import { SignedIn } from "./SignedIn";

async function signIn(values: { name: string; password: string; bringGames: boolean }) {
  const next = destination();
  await changeSession(SignInDocument, values);
  navigate(next, { replace: true });
}

export default function SignInPage() {
  const name = me.value?.name;
  return (
    <Page title="Sign in" width="narrow" lead="Pick up your run where you left it.">
      {name ? (
        <SignedIn name={name} />
      ) : (
        <div class="card stack">
          <EntryForm<"name" | "password"> action="Sign in" onSubmit={signIn}>
            <NameField />
            <PasswordField />
          </EntryForm>
          <p class="row spread muted small">
            <SignUpOffer>
              New here? <a href={withNext("/sign-up")}>Sign up</a>.
            </SignUpOffer>
            <a href={withNext("/recover")}>Forgot your password?</a>
          </p>
        </div>
      )}
    </Page>
  );
}
