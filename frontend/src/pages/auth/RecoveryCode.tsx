import "./auth.css";

import { useEffect, useRef } from "preact/hooks";
import { CopyButton } from "../../ui/CopyButton";

export function RecoveryCode({ code, onSaved }: { code: string; onSaved(): void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack">
      <h2 ref={heading} tabIndex={-1}>
        Keep your recovery code
      </h2>
      <p>
        Surefoot has no e-mail address for you, so this code is the only way back in if you forget
        your password. It works once, and <strong>it will not be shown again</strong>.
      </p>
      <code class="secret">{code}</code>
      <div class="row spread fill">
        <CopyButton text={code} label="Copy code" />
        <button type="button" class="button primary" onClick={onSaved}>
          I have saved it
        </button>
      </div>
    </section>
  );
}
