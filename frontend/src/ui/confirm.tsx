import { signal } from "@preact/signals";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  message: string;
  /** The label of the button that goes ahead. */
  action: string;
  cancel?: string;
  danger?: boolean;
}

const pending = signal<(Question & { answer(yes: boolean): void }) | null>(null);

/** Asks before something that cannot be undone. Focus starts on the safe answer. */
export function confirm(question: Question): Promise<boolean> {
  pending.peek()?.answer(false);
  return new Promise((resolve) => {
    pending.value = {
      ...question,
      answer(yes) {
        pending.value = null;
        resolve(yes);
      },
    };
  });
}

/** Back and Forward work behind a dialog, and leave the page that asked. */
export function declineOnLeaving(): void {
  addEventListener("popstate", () => pending.peek()?.answer(false));
}

export function ConfirmHost() {
  if (!pending.value) return null;
  const { title, message, action, cancel = "Cancel", danger, answer } = pending.value;
  return (
    <Dialog title={title} message={message} onClose={() => answer(false)}>
      <div class="row dialog-actions">
        <button type="button" class="button" onClick={() => answer(false)}>
          {cancel}
        </button>
        <button
          type="button"
          class={`button ${danger ? "danger" : "primary"}`}
          onClick={() => answer(true)}
        >
          {action}
        </button>
      </div>
    </Dialog>
  );
}
