import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asApiError } from "../api/operation";
import { navigate } from "../browser/navigation";
import { CARD_ADDRESS } from "../importing/card";
import { importReplays } from "../importing/importReplays";
import { ErrorNotice } from "../ui/Async";
import { FileDrop } from "../ui/FileDrop";
import { BoardText } from "./BoardText";
import { boardTextOf, isReplay } from "./boardFile";
import { type Draft, draftOf, withText } from "./draft";
import "./pasting.css";

interface Props {
  label: string;
  placeholder?: string;
  draft: Draft;
  onDraft(draft: Draft): void;
  /** A whole board was pasted or dropped, rather than typed. */
  onArrival?(): void;
  /** How to write the board. */
  children: ComponentChildren;
}

/** Takes a board as text or as a file. A file that is refused leaves the text as it was. */
export function PasteBox({ draft, onDraft, onArrival, ...box }: Props) {
  const [fileError, setFileError] = useState<Error | null>(null);

  async function takeFile(file: File) {
    setFileError(null);
    try {
      if (await isReplay(file)) {
        navigate(CARD_ADDRESS);
        importReplays([file]);
      } else {
        onDraft(draftOf(await boardTextOf(file)));
        onArrival?.();
      }
    } catch (error) {
      setFileError(asApiError(error));
    }
  }
  function takeText(text: string) {
    setFileError(null);
    onDraft(withText(draft, text));
  }

  return (
    <div class="paste-box stack" onPaste={onArrival}>
      <FileDrop
        onFiles={([file]) => takeFile(file)}
        around={<BoardText {...box} value={draft.text} onInput={takeText} />}
      >
        or drop it
      </FileDrop>
      <ErrorNotice error={fileError} />
    </div>
  );
}
