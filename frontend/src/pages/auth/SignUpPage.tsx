import { me, unsaved } from "../../api/session";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { SignUpForm } from "../../auth/SignUpForm";
import { navigate } from "../../browser/navigation";
import { Page } from "../../ui/Page";
import { SignedIn } from "./SignedIn";

export default function SignUpPage() {
  const code = unsaved.value.recoveryCode;
  const name = me.value?.name;
  return (
    <Page
      title="Sign up"
      width="narrow"
      lead="Members play today's deal and join its ranking. The games you have played here come with you."
    >
      <RecoveryCode onSaved={() => navigate("/today")} />
      {!code && name && <SignedIn name={name} />}
      {!code && !name && (
        <div class="card">
          <SignUpForm />
        </div>
      )}
    </Page>
  );
}
