import { useEffect, useRef } from "preact/hooks";
import { me, unsaved } from "../api/session";
import { setUnsaved } from "../api/unsaved";
import { Secret } from "./Secret";

/** The member's recovery code, until they say that they have saved it. */
export function RecoveryCode({ onSaved }: { onSaved?(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const owner = me.value?.id;
  const code = unsaved.value.recoveryCode;
  useEffect(() => heading.current?.focus(), [code]);
  if (!owner || !code) return null;
  const forget = () => {
    setUnsaved(owner, { recoveryCode: undefined });
    onSaved?.();
  };
  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        Keep your recovery code
      </h2>
      <p>
        Surefoot has no e-mail address for you, so this code is the only way back in if you forget
        your password. It works once. This browser shows it{" "}
        <strong>until you have saved it or sign out</strong>, and never again.
      </p>
      <Secret text={code} copyLabel="Copy code" savedLabel="I have saved it" onSaved={forget} />
    </section>
  );
}
