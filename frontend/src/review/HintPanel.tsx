import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAction } from "../api/hooks";
import { accepted } from "../api/operation";
import { send } from "../api/socket";
import { type BoardRef, neighbours, type Rows } from "../board";
import { HintDocument, type ProofFragment } from "../generated/api";
import { MODE_LABELS, withGrade } from "../lib/labels";
import { tick } from "../play/device/notes";
import { Dock, DockWords } from "./Dock";
import { nudgeFor } from "./nudge";
import { ProofDock } from "./ProofDock";
import type { BoardAccess, PanelProps } from "./panels";
import { withoutFlags } from "./proofPicture";
import { Sentence } from "./Sentence";
import { cellsOf, marksOf, safeIn } from "./steps";

interface Props extends PanelProps {
  onClose(): void;
}

interface Hint {
  readonly proof: ProofFragment;
  readonly rows: Rows;
}

/** Warns what a hint costs, then points to where to look, and only then explains. */
export default function HintPanel(props: Props) {
  const { game, board, upright, onOverlay, onGame, onClose } = props;
  const [hint, setHint] = useState<Hint>();
  const [explaining, setExplaining] = useState(false);
  const take = useAction(async () => {
    // Over the socket, so that it waits its turn behind any moves that are on their way.
    const result = accepted((await send(HintDocument, { game: game.id })).hint);
    if (!result.proof || !result.game) return;
    onGame(result.game);
    setHint({ proof: result.proof, rows: result.game.rows });
  });

  const isFree = game.mode === "PRACTICE";
  useEffect(() => {
    if (isFree) take.run();
  }, []);

  // Flags leave a hint standing, since a player who follows it will want to place some.
  // Its ticks outlast it either way.
  const isStale = hint && String(withoutFlags(hint.rows)) !== String(withoutFlags(game.rows));
  useLayoutEffect(() => {
    if (isStale) onClose();
  }, [isStale]);

  const dock = { board, onClose };
  if (hint) {
    const shared = { ...dock, proof: hint.proof, upright, onOverlay };
    return explaining ? (
      <ProofDock
        {...shared}
        position={hint.rows}
        liveRows={game.rows}
        onStep={(step) => tick(game.id, safeIn(step))}
      />
    ) : (
      <WhereToLook {...shared} rows={hint.rows} onExplain={() => setExplaining(true)} />
    );
  }
  if (take.error) return <Notice key="refused" text={take.error.message} {...dock} />;
  if (isFree) return <Notice key="waiting" text="Looking for a way on…" {...dock} />;
  return (
    <Dock title="Take a hint?" {...dock}>
      <DockWords>
        A hint turns this game into practice, for good. It will count as played but not solved in{" "}
        {withGrade(MODE_LABELS[game.mode], game.grade)}, and can set no best time.
      </DockWords>
      <div class="row dock-actions">
        <button type="button" class="button" onClick={onClose}>
          Keep trying
        </button>
        <button type="button" class="button primary" aria-disabled={take.busy} onClick={take.run}>
          Take the hint
        </button>
      </div>
    </Dock>
  );
}

function Notice({ text, ...dock }: { text: string; board: BoardRef; onClose(): void }) {
  return (
    <Dock title="Hint" {...dock}>
      <DockWords>{text}</DockWords>
    </Dock>
  );
}

interface WhereToLookProps extends BoardAccess {
  proof: ProofFragment;
  rows: Rows;
  onExplain(): void;
  onClose(): void;
}

/** Lights the numbers to start from, and leaves the finding to the player. */
function WhereToLook({ proof, rows, upright, onOverlay, onExplain, ...dock }: WhereToLookProps) {
  const nudge = nudgeFor(proof.ideas);
  const around = cellsOf(nudge).flatMap((clue) => [clue, ...neighbours(rows, clue)]);
  useLayoutEffect(() => {
    onOverlay({ marks: marksOf(nudge) });
    return () => onOverlay(null);
  }, [proof]);

  return (
    <Dock title="Where to look" lit={around} {...dock}>
      <DockWords>
        <Sentence parts={nudge.parts} upright={upright} />
      </DockWords>
      <div class="row">
        <button type="button" class="button primary" onClick={onExplain}>
          Explain it
        </button>
      </div>
    </Dock>
  );
}
