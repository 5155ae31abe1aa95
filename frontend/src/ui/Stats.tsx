import type { ComponentChildren } from "preact";
import { Changing } from "./Changing";

/** Headline figures, each under its label. */
export function Stats({ figures }: { figures: Record<string, ComponentChildren> }) {
  return (
    <dl class="stats">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === "object" ? value : <Changing>{String(value)}</Changing>}</dd>
        </div>
      ))}
    </dl>
  );
}
