import { textsLike } from "../../browser/drafts";
import { storedSignal } from "../../browser/storage";
import { MOST_CELLS, SIDES } from "../../lib/limits";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { DealForm } from "./DealForm";
import { customDeal } from "./useDeal";

const KINDS = [
  { value: "no-guess", label: "No guessing" },
  { value: "classic", label: "Classic" },
];

const form = storedSignal(
  "practice-custom",
  textsLike({ width: "20", height: "12", mines: "45", kind: "no-guess" }),
);

function change(changes: Partial<typeof form.value>) {
  form.value = { ...form.value, ...changes };
}

export function CustomBoard() {
  const width = Number(form.value.width);
  const height = Number(form.value.height);
  const mines = Number(form.value.mines);
  const noGuess = form.value.kind === "no-guess";
  const density = mines / (width * height);

  const deal = customDeal({ width, height, mines, noGuess });
  const bound = (name: "width" | "height" | "mines") => ({
    type: "number" as const,
    required: true,
    value: form.value[name],
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      change({ [name]: event.currentTarget.value }),
  });

  return (
    <DealForm title="A custom board" action="Deal this board" deal={deal}>
      <div class="practice-shape">
        <Field label="Width" {...SIDES.width} {...bound("width")} />
        <Field label="Height" {...SIDES.height} {...bound("height")} />
        <Field label="Mines" min={1} max={MOST_CELLS} {...bound("mines")} />
      </div>
      <p class="muted small">
        Up to {SIDES.width.max} wide and {SIDES.height.max} high.{" "}
        {density > 0 &&
          density < 1 &&
          `That is ${Math.round(density * 100)}% mines; Beginner has 12% and Expert 21%.`}
      </p>
      <Segmented
        label="Kind of board"
        options={KINDS}
        value={form.value.kind}
        onChange={(kind) => change({ kind })}
      />
      <p class="muted small">
        {noGuess
          ? "Dealt with an opening, and checked so that logic can clear it. It can be up to about 40% mines."
          : "You pick the first cell, which is always safe. After that you may have to guess."}
      </p>
    </DealForm>
  );
}
