import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { includesPoint, type Marks } from "../board";
import { MomentProofDocument, type ReviewFragment } from "../generated/api";
import { ErrorNotice } from "../ui/Async";
import { Changing } from "../ui/Changing";
import { Icon } from "../ui/Icon";
import { Dock, DockWords } from "./Dock";
import { findingMarks, findingOf } from "./finding";
import { detailOf, type Moment, timeOf, titleOf } from "./moments";
import { Picture } from "./Picture";
import { ProofDock } from "./ProofDock";
import type { BoardAccess } from "./panels";
import { markAll } from "./steps";
import { TECHNIQUES } from "./topics";
import { useSolver } from "./useSolver";
import { Wording } from "./Wording";
import "./moments.css";

interface Props extends BoardAccess {
  gameId: string;
  review: ReviewFragment;
  moment: Moment;
  /** Goes to another moment, or with null closes the dock. */
  onShow(moment: Moment | null): void;
  /** Why the last press failed, if it did. */
  error?: { message: string } | null;
  /** One more thing to do from this position. */
  children?: ComponentChildren;
}

/** One moment on the page's board: what was done, what was there to see, and the proof of that. */
export function MomentDock({ gameId, review, moment, onShow, error, children, ...page }: Props) {
  const { click, position, isFatal } = moment;
  const [provingClick, setProvingClick] = useState<number>();
  const mustAsk = !isFatal && moment.verdict !== "FORCED_GUESS";
  const asked = useSolver(MomentProofDocument, mustAsk ? { id: gameId, click } : null);
  const proof = isFatal ? review.proof : asked.data?.game?.review?.proofAt;
  const isWaiting = mustAsk && !asked.data;

  if (proof && provingClick === click) {
    const wrongFlags = isFatal ? review.wrongFlags : [];
    const goBack = () => setProvingClick(undefined);
    return <ProofDock {...{ proof, position, wrongFlags }} {...page} onClose={goBack} />;
  }

  const safe = proof && !includesPoint(moment.cells, proof.cell) ? proof.cell : undefined;
  const marks: Marks = [
    ...(isFatal ? findingMarks(review) : markAll(safe ? [safe] : [], { tone: "safe" })),
    ...markAll(moment.cells, { tone: "focus", words: titleOf(moment).toLowerCase() }),
  ];
  const detail = isFatal ? findingOf(review, "the ticked cell").detail : detailOf(moment, safe);
  const technique = proof && TECHNIQUES[proof.technique];
  return (
    <Dock title={titleOf(moment)} board={page.board} lit={marks} onClose={() => onShow(null)}>
      <Picture rows={position} marks={marks} onOverlay={page.onOverlay} />
      <div class="moment-words" aria-live="polite" aria-atomic="true" aria-busy={isWaiting}>
        <DockWords>
          <span class="moment-time muted small numeric">
            <Changing>{`${moment.kind === "PAUSE" ? "Before click" : "Click"} ${click}, ${timeOf(moment)}. `}</Changing>
          </span>
          {!isWaiting && <Wording words={detail} upright={page.upright} />}{" "}
          {technique && (
            <span key={technique.name} class="muted">
              Technique: {technique.name}.
            </span>
          )}
        </DockWords>
      </div>
      <ErrorNotice error={error ?? asked.error} />
      <div class="moment-actions">
        {(proof || isWaiting) && (
          <button
            type="button"
            class="button primary"
            aria-disabled={!proof}
            onClick={() => proof && setProvingClick(click)}
          >
            See the proof
          </button>
        )}
        {children}
        <Neighbours moments={review.moments} moment={moment} onShow={onShow} />
      </div>
    </Dock>
  );
}

type NeighboursProps = Pick<Props, "moment" | "onShow"> & { moments: readonly Moment[] };

function Neighbours({ moments, moment, onShow }: NeighboursProps) {
  if (moments.length < 2) return null;
  const index = moments.indexOf(moment);
  const button = (to: Moment | undefined, label: string, icon: "left" | "right") => (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      aria-disabled={!to}
      onClick={() => to && onShow(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="moment-neighbours">
      {button(moments[index - 1], "Previous moment", "left")}
      <span class="muted small numeric">
        <Changing>{`${index + 1} of ${moments.length}`}</Changing>
      </span>
      {button(moments[index + 1], "Next moment", "right")}
    </div>
  );
}
