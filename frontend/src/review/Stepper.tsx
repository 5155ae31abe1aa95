import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasModifier } from "../board";
import { Changing } from "../ui/Changing";
import { Icon } from "../ui/Icon";
import { Sentence } from "./Sentence";
import { litWords, type Step } from "./steps";
import "./stepper.css";

interface Props {
  steps: readonly Step[];
  index: number;
  onIndex(index: number): void;
  /** What the button does on the last step, and is called. */
  finish: { label: string; run(): void };
  upright?: boolean;
  /** Shown under the step's sentence, and spoken with it. */
  children?: ComponentChildren;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** One step's sentence, with the controls to move between steps. Its owner lights the board. */
export function Stepper({ steps, index, onIndex, finish, upright = false, children }: Props) {
  const step = steps[index];
  const isLast = index === steps.length - 1;
  const onward = useRef<HTMLButtonElement>(null);
  const hadFocus = onward.current === document.activeElement;
  // Next and the finish are two buttons, and the focus passes from one to the other.
  useLayoutEffect(() => {
    if (hadFocus) onward.current?.focus({ preventScroll: true });
  }, [isLast]);

  if (!step) return null;
  const goTo = (next: number) => next in steps && onIndex(next);

  function readKey(event: KeyboardEvent) {
    const by = KEY_STEPS[event.key];
    if (!by || hasModifier(event)) return;
    event.preventDefault();
    goTo(index + by);
  }

  const progress = `Step ${index + 1} of ${steps.length}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's content overflows when it shrinks
    <div role="group" class="stepper" aria-label="Steps" onKeyDown={readKey}>
      <div class="stepper-words" aria-live="polite" aria-atomic="true" tabIndex={-1}>
        <p key={index}>
          <span class="visually-hidden">{progress}. </span>
          <Sentence parts={step.parts} upright={upright} />
          <span class="visually-hidden"> {litWords(step, upright)}</span>
        </p>
        {children}
      </div>
      <div class="stepper-controls">
        {/* Not `disabled`, which would drop the focus on reaching the first step. */}
        <button
          type="button"
          class="button"
          aria-disabled={index === 0}
          onClick={() => goTo(index - 1)}
        >
          <Icon name="left" />
          Back
        </button>
        {!isLast && (
          <button ref={onward} type="button" class="button primary" onClick={() => goTo(index + 1)}>
            Next
            <Icon name="right" />
          </button>
        )}
        <span class="stepper-progress muted small numeric" aria-hidden="true">
          <Changing>{progress}</Changing>
        </span>
        {/* Away from where Next was, so that a double tap cannot skip the conclusion. */}
        {isLast && (
          <button ref={onward} type="button" class="button primary" onClick={finish.run}>
            <Changing>{finish.label}</Changing>
          </button>
        )}
      </div>
    </div>
  );
}
