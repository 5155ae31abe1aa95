import { me, unsaved } from "../../api/session";
import { destination } from "../../auth/next";
import { RecoveryCode } from "../../auth/RecoveryCode";
import { SignUpForm } from "../../auth/SignUpForm";
import { useSignUpPolicy } from "../../auth/useSignUpPolicy";
import { navigate } from "../../browser/navigation";
import { Async } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { SignedIn } from "./SignedIn";

export default function SignUpPage() {
  const code = unsaved.value.recoveryCode;
  const name = me.value?.name;
  const policy = useSignUpPolicy();
  const gains = policy.data === "CLOSED" ? "" : " The games you have played here come with you.";
  return (
    <Page
      title="Sign up"
      width="narrow"
      lead={`Members play today's deal and join its ranking.${gains}`}
    >
      <RecoveryCode onSaved={() => navigate(destination())} />
      {!code && name && <SignedIn name={name} />}
      {!code && !name && (
        <div class="card">
          <Async of={policy}>{(data) => <SignUpForm policy={data} />}</Async>
        </div>
      )}
    </Page>
  );
}
