import { useLayoutEffect } from "preact/hooks";
import { AnalyseDocument, ReadPositionDocument } from "../../generated/api";
import { MOST_CELLS } from "../../lib/limits";
import { Choices } from "../../pasting/Choices";
import type { Draft } from "../../pasting/draft";
import { MarkMeanings } from "../../pasting/MarkMeanings";
import { PasteBox } from "../../pasting/PasteBox";
import { factsOf } from "../../pasting/Preview";
import { Steady } from "../../pasting/Steady";
import { type Reading, useReading } from "../../pasting/useReading";
import { useSolver } from "../../review/useSolver";
import { Changing } from "../../ui/Changing";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { drawn, literally, type Position, tidyRows, withDraft, withGivenMines } from "./position";
import { useFollowingLink, usePosition } from "./usePosition";
import { Workbench } from "./Workbench";
import "./analyse.css";

const MEANINGS = ["HIDDEN", "FLAG", "BLANK", "NUMBER"] as const;

export default function AnalysePage() {
  const [position, setPosition] = usePosition();
  const drawnRows = position.isDrawn ? tidyRows(position.text) : null;
  const reading = useReading(ReadPositionDocument, drawnRows ? null : position);
  const { board, choices } = reading;
  const rows = drawnRows ?? board?.rows ?? null;
  useFollowingLink(rows, position.mines);
  useLayoutEffect(() => {
    if (board && board.mines !== position.givenMines) {
      setPosition(withGivenMines(position, board.mines));
    }
  });

  const mines = Number(position.mines);
  const lack = lackOf(position, reading);
  const asked = useSolver(AnalyseDocument, rows && !lack ? { rows: literally(rows), mines } : null);
  const obstacle = lack ?? asked.error?.message;
  const setDraft = (draft: Draft) => setPosition(withDraft(position, draft));

  return (
    <Page
      title="Analyse a position"
      lead="Paste a board or draw one. See what is safe, why, and the chances."
    >
      <div class="analyse">
        <Steady isWaiting={reading.isAwaited}>
          {choices.length > 0 && (
            <Choices reading={reading} onPick={(picked) => setDraft({ ...position, picked })} />
          )}
          <Workbench
            rows={rows ?? (reading.isAwaited ? tidyRows(position.text) : null)}
            mines={mines}
            analysis={asked.data?.analyse.analysis ?? null}
            problem={obstacle ? [{ text: obstacle }] : asked.data?.analyse.refusal?.parts}
            onRows={(changed) => setPosition(drawn(changed, position.mines))}
          />
        </Steady>
        <div class="card stack">
          <PasteBox label="Position" draft={position} onDraft={setDraft}>
            Paste one from another program, or write <code>.</code> for a hidden cell,{" "}
            <code>F</code> for a flag, and <code>0</code> to <code>8</code> for an open cell. A flag
            counts only if the numbers prove it.
          </PasteBox>
          <Field
            label="Mines"
            hint="On the whole board, flagged or not."
            type="number"
            min={0}
            max={MOST_CELLS}
            value={position.mines}
            onInput={(event) => setPosition({ ...position, mines: event.currentTarget.value })}
          />
          {(board || reading.isAwaited) && (
            <p role="status">
              <Changing>{board ? `Read as ${factsOf(board)}.` : "Reading…"}</Changing>
            </p>
          )}
          <MarkMeanings draft={position} reading={reading} meanings={MEANINGS} onDraft={setDraft} />
        </div>
      </div>
    </Page>
  );
}

function lackOf({ text, mines }: Position, { board, choices, problem }: Reading): string | null {
  if (!text.trim()) return "Paste or type a position to begin.";
  if (problem) return problem;
  if (choices.length && !board) return `This can be read in ${choices.length} ways. Pick one.`;
  return /^\d{1,4}$/.test(mines) ? null : "Say how many mines the whole board holds.";
}
