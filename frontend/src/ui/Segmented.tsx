import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null;
  onChange(value: Value): void;
}

/** One choice among a few, side by side: a radio group underneath. */
export function Segmented<Value extends string | number>(props: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
