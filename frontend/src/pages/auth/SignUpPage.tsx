import { me, unsaved } from "../../api/session";
import { navigate } from "../../app/navigation";
import { Page } from "../../ui/Page";
import { RecoveryCode } from "./RecoveryCode";
import { SignedIn } from "./SignedIn";
import { SignUpForm } from "./SignUpForm";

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
