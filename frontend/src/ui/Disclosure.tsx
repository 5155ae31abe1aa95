import "./disclosure.css";

import type { ComponentChildren } from "preact";

/** Something that few need, folded away under its label. */
export function Disclosure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="disclosure">
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
