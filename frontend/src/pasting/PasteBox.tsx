import type { ComponentChildren } from "preact";
import { BoardText } from "./BoardText";
import { type Draft, withText } from "./draft";

interface Props {
  label: string;
  placeholder?: string;
  draft: Draft;
  onDraft(draft: Draft): void;
  /** How to write the board. */
  children: ComponentChildren;
}

export function PasteBox({ draft, onDraft, ...box }: Props) {
  return (
    <BoardText {...box} value={draft.text} onInput={(text) => onDraft(withText(draft, text))} />
  );
}
