import { FLAG, HIDDEN, type Rows, widthOf } from "../../board";
import { SIDES } from "../../lib/limits";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { resized } from "./position";

const BRUSHES = [
  { value: HIDDEN, label: "Hidden" },
  { value: FLAG, label: "Flag" },
  ...[..."012345678"].map((digit) => ({ value: digit, label: digit })),
];

interface Props {
  rows: Rows;
  brush: string;
  onBrush(brush: string): void;
  onRows(rows: Rows): void;
}

/** What a click writes into a cell, and the size of the board. */
export function EditTools({ rows, brush, onBrush, onRows }: Props) {
  const size = { width: widthOf(rows), height: rows.length };
  // On change rather than input: typing 30 passes through 3, which would cut the board down.
  const side = (name: keyof typeof size) => ({
    ...SIDES[name],
    type: "number" as const,
    value: size[name],
    onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      if (!currentTarget.reportValidity()) return;
      const wanted = { ...size, [name]: currentTarget.valueAsNumber };
      onRows(resized(rows, wanted.width, wanted.height));
    },
  });
  return (
    <div class="analyse-tools">
      <Segmented label="What to put in a cell" options={BRUSHES} value={brush} onChange={onBrush} />
      <Field label="Width" required {...side("width")} />
      <Field label="Height" required {...side("height")} />
      <button
        type="button"
        class="button"
        onClick={() => onRows(resized([], size.width, size.height))}
      >
        Hide every cell
      </button>
    </div>
  );
}
