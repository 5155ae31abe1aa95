import { useLayoutEffect, useState } from "preact/hooks";
import {
  cellAt,
  FLAG,
  HIDDEN,
  includesPoint,
  type Point,
  placeWords,
  type Rows,
  withCell,
} from "../board";
import type { ProofFragment } from "../generated/api";
import { Dock } from "./Dock";
import type { BoardAccess } from "./panels";
import { Stepper } from "./Stepper";
import { cellsOf, listPlaces, markAll, marksAt, type Step, sharedCells } from "./steps";
import { topicOf } from "./topics";

interface Props extends BoardAccess {
  proof: ProofFragment;
  /** The position that the proof is about. */
  position: Rows;
  /** Whether that is a game in play, whose board is left as the player has it. */
  isLive?: boolean;
  /** The flags that set off a fatal chord. They stay in the picture, crossed out. */
  wrongFlags?: readonly Point[];
  /** Whether the game was lost by a guess elsewhere, which this cell would have spared. */
  followsGuess?: boolean;
  /** Told of each step as it is shown. */
  onStep?(step: Step): void;
  onClose(): void;
}

const WRONG_FLAG = "W";

/** A proof takes no flag as evidence, and one left in the picture would look like some. */
export const withoutFlags = (rows: Rows): Rows => rows.map((row) => row.replaceAll(FLAG, HIDDEN));

/** Steps through a proof on the page's board. */
export function ProofDock(props: Props) {
  const { proof, position, isLive, wrongFlags = [], board, upright, onOverlay, onClose } = props;
  const { cell, isMine, steps } = proof;
  const [index, setIndex] = useState(0);
  const step = steps[index];
  const shared = step?.kind === "TWO_NUMBERS" ? sharedCells(position, steps, index) : [];

  useLayoutEffect(() => {
    const tone = includesPoint(shared, cell) ? "shared" : "focus";
    const marks = [
      ...markAll(shared, { tone: "shared" }),
      ...markAll([cell], { tone, text: "?", words: "the cell in question" }),
      ...marksAt(steps, index),
    ];
    const rows = wrongFlags.reduce(
      (picture, flag) => withCell(picture, flag, WRONG_FLAG),
      withoutFlags(position),
    );
    if (step) props.onStep?.(step);
    onOverlay({ rows: isLive ? undefined : rows, marks });
    return () => onOverlay(null);
  }, [proof, index]);

  if (!step) return null;
  const topic = topicOf(step);
  const title = `Why ${placeWords(cell, upright)} is ${isMine ? "a mine" : "safe"}`;
  const hidesFlags = !isLive && position.join("").split(FLAG).length - 1 > wrongFlags.length;
  const findsWrongFlag = isLive && index === steps.length - 1 && cellAt(position, cell) === FLAG;
  return (
    <Dock title={title} board={board} lit={[...cellsOf(step), ...shared]} onClose={onClose}>
      <Stepper
        steps={steps}
        index={index}
        onIndex={setIndex}
        upright={upright}
        finish={{ label: "Done", run: onClose }}
      >
        {findsWrongFlag && <p class="notice warn">Your flag there is wrong: take it off.</p>}
        {shared.length > 0 && (
          <p class="muted small">
            The shared cells are striped
            <span class="visually-hidden">: {listPlaces(shared, upright)}</span>.
          </p>
        )}
        {index === 0 && props.followsGuess && (
          <p class="muted small">Opening that mine was a guess. This proof needs no guess.</p>
        )}
        {index === 0 && hidesFlags && (
          <p class="muted small">
            The {wrongFlags.length > 0 && "other "}flags are left out, since a proof cannot rely on
            them.
          </p>
        )}
        <p class="muted small">
          In the guide:{" "}
          {/* A new tab: leaving this page would lose the proof, and desert a live game. */}
          <a key={topic.href} href={topic.href} target="_blank" rel="noopener">
            {topic.title}
          </a>
        </p>
      </Stepper>
    </Dock>
  );
}
