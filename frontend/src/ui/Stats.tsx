import type { ComponentChildren } from "preact";

/** Headline figures, each under its label. */
export function Stats({ figures }: { figures: Record<string, ComponentChildren> }) {
  return (
    <dl class="stats">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
