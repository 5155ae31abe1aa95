import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { announceFrom } from "../browser/announce";

interface Props {
  title: string;
  /** Read out with the title. */
  message?: string;
  /** Called on Escape. The dialog stays open for as long as it is rendered. */
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, message, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const description = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Focus goes to the first button, which in a long dialog is at the end.
    element?.scrollTo(0, 0);
    // Closing, rather than just removing, hands focus back to where it came from.
    return () => element?.close();
  }, []);
  useLayoutEffect(() => (dialog.current ? announceFrom(dialog.current) : undefined), []);
  return (
    <dialog
      class="card dialog"
      ref={dialog}
      aria-labelledby={heading}
      aria-describedby={message && description}
      onCancel={onClose}
    >
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {message && <p id={description}>{message}</p>}
        {children}
      </div>
    </dialog>
  );
}
