import { AnalyseDocument } from "../../generated/api";
import { MOST_CELLS } from "../../lib/limits";
import { useSolver } from "../../review/useSolver";
import { BoardText } from "../../ui/BoardText";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { tidyRows } from "./position";
import { usePosition } from "./usePosition";
import { Workbench } from "./Workbench";
import "./analyse.css";

export default function AnalysePage() {
  const [position, setPosition] = usePosition();
  const { text } = position;
  const mines = Number(position.mines);
  const lack = lackOf(text, position.mines);
  const asked = useSolver(AnalyseDocument, lack ? null : { rows: text.split("\n"), mines });
  const analysis = asked.data?.analyse.analysis ?? null;
  const obstacle = lack ?? asked.error?.message;
  const setText = (written: string) => setPosition({ ...position, text: written });

  return (
    <Page
      title="Analyse a position"
      lead="Paste a board or draw one. See what is safe, why, and the chances."
    >
      <div class="analyse">
        <Workbench
          rows={tidyRows(text) ?? analysis?.rows ?? null}
          mines={mines}
          analysis={analysis}
          problem={obstacle ? [{ text: obstacle }] : asked.data?.analyse.refusal?.parts}
          onRows={(rows) => setText(rows.join("\n"))}
        />
        <div class="card stack">
          <BoardText label="Position" value={text} onInput={setText}>
            One line for each row: <code>.</code> for a hidden cell, <code>F</code> for a flag, and{" "}
            <code>0</code> to <code>8</code> for an open cell. A flag counts only if the numbers
            prove it.
          </BoardText>
          <Field
            label="Mines"
            hint="On the whole board, flagged or not."
            type="number"
            min={0}
            max={MOST_CELLS}
            value={position.mines}
            onInput={(event) => setPosition({ ...position, mines: event.currentTarget.value })}
          />
        </div>
      </div>
    </Page>
  );
}

function lackOf(text: string, mines: string): string | null {
  if (!text.trim()) return "Paste or type a position to begin.";
  return /^\d{1,4}$/.test(mines) ? null : "Say how many mines the whole board holds.";
}
