import "./disclosure.css";

import type { ComponentChildren } from "preact";

function reveal({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}

/** Something that few need, folded away under its label. */
export function Disclosure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="disclosure" onToggle={reveal}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
