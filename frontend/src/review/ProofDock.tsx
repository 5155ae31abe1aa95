import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { cellAt, FLAG, includesPoint, keyOf, neighbours, type Point, placeWords } from "../board";
import { ProveCellDocument } from "../generated/api";
import { Dock, DockWords } from "./Dock";
import type { BoardAccess } from "./panels";
import { pictureAt, type Setting, stepsOf, unprovedFlags } from "./proofPicture";
import { Stepper } from "./Stepper";
import { cellsOf, cellsWith, type Step } from "./steps";
import { TECHNIQUES } from "./topics";
import { useSolver } from "./useSolver";

interface Props extends Setting, BoardAccess {
  /** Whether the game was lost by a guess elsewhere, which this cell would have spared. */
  followsGuess?: boolean;
  /** Whether the position is only a part of a board. The server cannot be asked about its flags. */
  isExcerpt?: boolean;
  /** Told of each idea as it is shown. */
  onStep?(step: Step): void;
  onClose(): void;
}

/** Steps through a proof on the page's board. A press on a flag turns aside to that flag's proof. */
export function ProofDock({ followsGuess, ...props }: Props) {
  const { proof, liveRows, board } = props;
  const [index, setIndex] = useState(0);
  const [flag, setFlag] = useState<Point>();
  const canAsk = proof.provenFlags.length > 0 && !props.isExcerpt;

  useLayoutEffect(() => {
    const handle = board.current;
    if (!handle || !canAsk) return;
    handle.onFlagPress = (pressed) => {
      const isProven = includesPoint(proof.provenFlags, pressed);
      if (isProven) setFlag(pressed);
      return isProven;
    };
    return () => {
      handle.onFlagPress = null;
    };
  }, [proof]);

  if (flag) {
    return <FlagProof key={keyOf(flag)} {...props} flag={flag} onBack={() => setFlag(undefined)} />;
  }
  const isLast = index === proof.ideas.length - 1;
  const isWrongFlag = liveRows && isLast && !proof.isMine && cellAt(liveRows, proof.cell) === FLAG;
  const opening = [
    followsGuess && "The cell that blew up was a guess. This one is certain.",
    leadIn(props),
    canAsk && "Press a flag to see why it is right.",
    unprovedFlags(props).length > 0 && unprovedWords(props),
  ].filter(Boolean);
  return (
    <Telling
      {...props}
      title={titleOf(props)}
      index={index}
      onIndex={setIndex}
      finish={{ label: "Done", run: props.onClose }}
    >
      {isWrongFlag && <p class="notice warn">Your flag there is wrong: take it off.</p>}
      {index === 0 && opening.length > 0 && <p class="muted small">{opening.join(" ")}</p>}
    </Telling>
  );
}

function titleOf({ proof, wrongFlags = [] }: Setting): string {
  if (includesPoint(wrongFlags, proof.cell)) return "Why the cell under that flag is safe";
  // One idea proves its cell at once, which is then never shown with a "?".
  const cell = proof.ideas.length > 1 ? "the “?” cell" : "this cell";
  return `Why ${cell} is ${proof.isMine ? "a mine" : "safe"}`;
}

/** Says why a proof begins somewhere else than at its cell. */
function leadIn({ proof: { ideas } }: Setting): string | false {
  const first = ideas.filter(({ inference }) => inference === 0);
  const findsMines = first.some((idea) => cellsWith(idea, "MINE").length > 0);
  const thing = findsMines ? "find a mine" : "rule out another cell";
  return first.length < ideas.length && `To get there, we first ${thing}.`;
}

function unprovedWords({ proof, position, liveRows }: Setting): string {
  if (proof.isMine && cellAt(position, proof.cell) === FLAG) return "No flag counts in this proof.";
  return `Flags that cannot be proved are ${liveRows ? "faded" : "left out"}.`;
}

function FlagProof({ flag, onBack, onStep, ...props }: Props & { flag: Point; onBack(): void }) {
  const [index, setIndex] = useState(0);
  const question = { rows: [...props.position], mines: props.proof.mineCount, ...flag };
  const asked = useSolver(ProveCellDocument, question);
  const proof = asked.data?.analyse.analysis?.proof;
  const title = "Why that flag is right";
  const finish = { label: "Return", run: onBack };

  if (proof) {
    return (
      <Telling {...props} {...{ proof, title, index, finish }} onIndex={setIndex} onClose={onBack}>
        {index === 0 && <p class="muted small">No flag counts in this proof.</p>}
      </Telling>
    );
  }
  const failure = (asked.error ?? asked.data?.analyse.refusal)?.message;
  return (
    <Waiting
      {...props}
      {...{ title, flag }}
      words={failure ?? "Working it out…"}
      onClose={onBack}
    />
  );
}

/** Until a flag's proof comes, the board keeps the position that the flag was pressed in. */
function Waiting({
  title,
  flag,
  words,
  ...props
}: Props & { title: string; flag: Point; words: string }) {
  useLayoutEffect(() => {
    props.onOverlay({ ...pictureAt(props, 0), marks: [{ ...flag, tone: "focus" }] });
    return () => props.onOverlay(null);
  }, []);
  return (
    <Dock title={title} board={props.board} onClose={props.onClose}>
      <DockWords>{words}</DockWords>
    </Dock>
  );
}

interface TellingProps extends Props {
  title: string;
  index: number;
  onIndex(index: number): void;
  finish: { label: string; run(): void };
  children: ComponentChildren;
}

/** One idea, in words and on the board. */
function Telling({ title, index, onIndex, finish, children, ...props }: TellingProps) {
  const { proof, board, upright, onOverlay, onClose } = props;
  const steps = stepsOf(proof);
  const step = steps[index];

  useLayoutEffect(() => {
    if (step) props.onStep?.(step);
    onOverlay(pictureAt(props, index));
    return () => onOverlay(null);
  }, [proof, index, props.liveRows]);

  if (!step) return null;
  const topic = TECHNIQUES[proof.ideas[index]?.technique ?? proof.technique];
  // What a sentence says of a number rests on all that number's neighbours.
  const beside = cellsWith(step, "NUMBER", "BROKEN").flatMap((it) =>
    neighbours(props.position, it),
  );
  const cells = [...cellsOf(step), ...beside];
  const place = placeWords(proof.cell, upright);
  return (
    <Dock
      {...{ title, place, board, onClose }}
      lit={cells.length > 0 || index > 0 ? cells : [proof.cell]}
    >
      <Stepper {...{ steps, index, onIndex, upright, finish }}>
        {children}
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
