import type { ApiError } from "../../api/operation";
import { isWorthRetrying } from "../../api/retrying";
import { FLAG } from "../../board";
import { matchesMedia } from "../../browser/media";
import type { ProgressFragment, PuzzleFragment } from "../../generated/api";
import { ABOUT, lessonAddress } from "../../training/techniques";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";
import { UNNUMBERED } from "./picture";
import { timeSince } from "./words";

interface Props {
  puzzle: PuzzleFragment;
  training: ProgressFragment | null;
  isFlagging: boolean;
  /** Whether an answer is on its way. */
  isAnswered: boolean;
  /** Why it has not arrived. */
  failure: ApiError | undefined;
  onFlagging(isFlagging: boolean): void;
  giveUp(): void;
}

function gestureWords(isFlagging: boolean): string {
  const isTouch = matchesMedia("(pointer: coarse)");
  if (isFlagging) return `The Flag button is down, so a ${isTouch ? "tap" : "click"} flags.`;
  return isTouch ? "Tap to open. Hold to flag." : "Click to open. Right-click to flag.";
}

export function Question(props: Props) {
  const { puzzle, training, isFlagging, isAnswered, failure, onFlagging, giveUp } = props;
  const { technique, rows, mistake } = puzzle;
  const cells = rows.join("");
  const notes = [
    gestureWords(isFlagging),
    cells.includes(FLAG) && "The flags are right.",
    cells.includes(UNNUMBERED) && "A dash is an open cell with no number shown.",
  ];
  const words = notes.filter(Boolean).join(" ");
  return (
    <div class="puzzle-card card">
      <h2>Open a safe cell, or flag a mine</h2>
      {mistake ? (
        // Its technique is not named, since no game would name it.
        <p>
          This is from{" "}
          {mistake.game ? <a href={`/game/${mistake.game}`}>your own game</a> : "your own game"}
          {training && `, ${timeSince(mistake.madeAt, training.now)}`}. One cell at least is
          certain.
        </p>
      ) : (
        <p>
          {ABOUT[technique].gist} <a href={lessonAddress(technique)}>Read the lesson</a>
        </p>
      )}
      {failure ? (
        <ErrorNotice
          error={
            isWorthRetrying(failure)
              ? { message: `${failure.message} Your answer is kept.` }
              : failure
          }
        />
      ) : (
        <p class="muted small">
          <Changing>{words}</Changing>
        </p>
      )}
      <div class="puzzle-actions">
        <button
          type="button"
          class="button"
          aria-pressed={isFlagging}
          onClick={() => onFlagging(!isFlagging)}
        >
          <Icon name="flag" />
          Flag
        </button>
        <button type="button" class="button" aria-disabled={isAnswered} onClick={giveUp}>
          <Icon name="bulb" />
          Show me
        </button>
      </div>
    </div>
  );
}
