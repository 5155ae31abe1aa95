import "./file-drop.css";

import type { ComponentChildren, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  /** Gets at least one file, and only one unless `multiple` is set. */
  onFiles(files: [File, ...File[]]): void;
  multiple?: boolean;
  /** The button's words. */
  label?: string;
  /** Stands above the button, and takes dropped files too. */
  around?: ComponentChildren;
  /** What can be dropped: "or drop a replay here". */
  children: ComponentChildren;
}

const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

/** Takes files that are dropped on it or chosen. Any kind may be chosen, since content decides. */
export function FileDrop({ onFiles, multiple = false, label, around, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function take(files: FileList | null | undefined) {
    const [first, ...rest] = Array.from(files ?? []);
    if (first) onFiles(multiple ? [first, ...rest] : [first]);
  }
  function hover(event: DragEvent) {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent) {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(false);
    take(event.dataTransfer?.files);
  }
  function choose({ currentTarget }: TargetedEvent<HTMLInputElement>) {
    take(currentTarget.files);
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = "";
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does the same for everyone.
    <div
      class={isOver ? "file-drop over" : "file-drop"}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {around}
      <div class="file-drop-offer">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {label ?? (multiple ? "Choose files" : "Choose a file")}
        </button>
        <span class="file-drop-hint muted small">{children}</span>
      </div>
      <input ref={picker} type="file" hidden multiple={multiple} onChange={choose} />
    </div>
  );
}
