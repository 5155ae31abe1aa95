import { useState } from "preact/hooks";
import { request } from "../../api/http";
import { storedSignal } from "../../browser/storage";
import { DealLayoutDocument, ReadLayoutDocument } from "../../generated/api";
import { Choices } from "../../pasting/Choices";
import { type Draft, storedDraft } from "../../pasting/draft";
import { LayoutPreview } from "../../pasting/LayoutPreview";
import { MarkMeanings } from "../../pasting/MarkMeanings";
import { PasteBox } from "../../pasting/PasteBox";
import { factsOf } from "../../pasting/Preview";
import { Steady } from "../../pasting/Steady";
import { type Reading, useReading } from "../../pasting/useReading";
import { useShownOnArrival } from "../../pasting/useShownOnArrival";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { DealForm } from "./DealForm";
import type { Deal } from "./useDeal";

const MEANINGS = ["MINE", "SAFE", "BLANK", "NUMBER"] as const;

const stored = storedSignal("practice-layout", storedDraft);

function setDraft(draft: Draft) {
  stored.value = draft;
}

/** `text` is the server's own spelling of the board on show, so no other board can be dealt. */
const layoutDeal =
  (text: string): Deal =>
  async (key) =>
    (await request(DealLayoutDocument, { text, key })).dealLayout;

export function PastedBoard() {
  const draft = stored.value;
  const reading = useReading(ReadLayoutDocument, draft);
  const { board, choices, problem } = reading;
  // Half-typed text is often unreadable, so that is an error only once the player tries to play it.
  const [tried, setTried] = useState<Draft | null>(null);
  const [button, onArrival] = useShownOnArrival<HTMLButtonElement>(draft, reading);
  return (
    <DealForm
      button={button}
      title="A pasted board"
      action="Play this layout"
      deal={board && layoutDeal(board.text)}
      isAwaited={reading.isAwaited}
      onNothingToDeal={() => setTried(draft)}
    >
      <PasteBox
        label="Layout"
        placeholder={"..*...\n......\n*...*.\n......"}
        draft={draft}
        onDraft={setDraft}
        onArrival={onArrival}
      >
        Paste a board or its link from another program, or write a line for each row, with{" "}
        <code>*</code> for a mine and <code>.</code> for a safe cell.
      </PasteBox>
      <Steady isWaiting={reading.isAwaited}>
        {problem && tried === draft ? (
          <ErrorNotice error={{ message: problem }} />
        ) : (
          <p role="status" class={problem ? "notice warn" : undefined}>
            <Changing>{statusOf(reading)}</Changing>
          </p>
        )}
        {choices.length > 0 ? (
          <Choices reading={reading} onPick={(picked) => setDraft({ ...draft, picked })} />
        ) : (
          board && <LayoutPreview board={board} isSecret={keepsMinesSecret(draft, reading)} />
        )}
      </Steady>
      <MarkMeanings draft={draft} reading={reading} meanings={MEANINGS} onDraft={setDraft} />
    </DealForm>
  );
}

/** A code or a link has no marks, and spoilers cover theirs. */
function keepsMinesSecret({ text }: Draft, { marks }: Reading): boolean {
  return !marks.length || /\|\|[^|\n]+\|\||>!|\[spoiler/i.test(text);
}

function statusOf({ board, choices, problem, isAwaited }: Reading): string {
  if (isAwaited) return "Reading…";
  if (choices.length) return `This can be read in ${choices.length} ways.`;
  if (!board) return problem ?? "";
  const warning = board.opening ? "" : " It has no opening, so your first cell may hold a mine.";
  return `Read as ${factsOf(board)}.${warning}`;
}
