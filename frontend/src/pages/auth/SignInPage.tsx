import { me } from "../../api/session";
import { destination } from "../../auth/next";
import { SignInForm } from "../../auth/SignInForm";
import { navigate } from "../../browser/navigation";
import { Page } from "../../ui/Page";
import { SignedIn } from "./SignedIn";

export default function SignInPage() {
  const name = me.value?.name;
  const next = destination();
  return (
    <Page title="Sign in" width="narrow" lead="Pick up your run where you left it.">
      {name ? (
        <SignedIn name={name} />
      ) : (
        <div class="card">
          <SignInForm onSignedIn={() => navigate(next, { replace: true })} />
        </div>
      )}
    </Page>
  );
}
