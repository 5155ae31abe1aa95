import type { ComponentChildren } from "preact";
import { useSignUpPolicy } from "./useSignUpPolicy";

/** Shows an invitation to sign up with what it takes, or says that there is none to be had. */
export function SignUpOffer({ children }: { children: ComponentChildren }) {
  const policy = useSignUpPolicy().data;
  if (policy === "CLOSED") return <span>This site is not taking new members.</span>;
  return (
    <span>
      {children}
      {policy === "CODE" && <span> You need this site's sign-up code.</span>}
    </span>
  );
}
