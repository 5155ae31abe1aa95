import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle, type Rows, useUpright } from "../../board";
import { remembered } from "../../browser/navigation";
import { type RecordedGameFragment, ReplayChancesDocument } from "../../generated/api";
import { goAndPlay } from "../../play/table/arrival";
import { analyseAddress } from "../../review/analyseAddress";
import { chanceMarks } from "../../review/chances";
import { GameReview } from "../../review/GameReview";
import type { Overlay } from "../../review/panels";
import { markAll } from "../../review/steps";
import { useReview } from "../../review/useReview";
import { useSolver } from "../../review/useSolver";
import { Async, ErrorNotice } from "../../ui/Async";
import { CopyButton } from "../../ui/CopyButton";
import { captionAt } from "./captions";
import { Markers } from "./Markers";
import { Transport } from "./Transport";
import { positionsOf } from "./timeline";
import { type Click, useClicks } from "./useClicks";
import { usePlayback } from "./usePlayback";

interface Props {
  game: RecordedGameFragment;
  recording: NonNullable<RecordedGameFragment["replay"]>;
}

export function Replay({ game, recording }: Props) {
  return (
    <Async of={useClicks(game.id, recording.clicks)}>
      {(clicks) => <Player game={game} start={recording.startRows} clicks={clicks} />}
    </Async>
  );
}

interface PlayerProps {
  game: RecordedGameFragment;
  start: Rows;
  clicks: readonly Click[];
}

function Player({ game, start, clicks }: PlayerProps) {
  const board = useRef<BoardHandle>(null);
  const upright = useUpright(game.width, game.height);
  const positions = useMemo(() => positionsOf(start, clicks), [start, clicks]);
  const playback = usePlayback(clicks);
  const [proof, setProof] = useState<Overlay | null>(null);
  const [wantsChances, setWantsChances] = remembered("chances", false);
  const reviewing = useReview(game.id);
  const { moment, moments, show } = reviewing;

  // Once a moment is closed, the replay goes on from there.
  useLayoutEffect(() => {
    if (moment) playback.goTo(moment.click - 1);
  }, [moment]);

  const count = playback.clicks;
  const position = positions[count] ?? start;
  const isAtEnd = count === clicks.length;
  // A game that was given up or timed out still has chances in its last position.
  const isDecided = isAtEnd && (game.status === "WON" || game.status === "LOST");
  const showsChances = wantsChances && !playback.isPlaying && !isDecided;
  const asked = useSolver(
    ReplayChancesDocument,
    showsChances ? { id: game.id, afterClicks: count } : null,
  );
  const { analysis, refusal } = asked.data?.game?.replay?.analysis ?? {};

  // Playback renders on every frame, for its clock. The board need only follow the clicks.
  const drawnBoard = useMemo(() => {
    const lastClick = markAll(clicks.slice(Math.max(0, count - 1), count), {
      tone: "focus",
      words: "just clicked",
    });
    const marks = [...(analysis ? chanceMarks(position, analysis) : []), ...lastClick];
    const ending = isAtEnd && !showsChances && { rows: game.rows, solution: game.solution };
    const shown = proof ? { rows: position, ...proof } : { rows: position, marks, ...ending };
    return <Board label="Replayed board" upright={upright} handle={board} {...shown} />;
  }, [count, analysis, showsChances, proof, upright]);

  return (
    <div class="replay stack">
      <div class="replay-screen">
        {drawnBoard}
        <Transport
          playback={playback}
          board={board}
          clickCount={clicks.length}
          caption={captionAt(clicks, count, upright)}
          clicked={proof || moment ? undefined : clicks[count - 1]}
        >
          <Markers moments={moments} clickCount={clicks.length} onShow={show} />
        </Transport>
      </div>
      <div class="replay-extras row spread">
        <label class="check">
          <input
            type="checkbox"
            checked={wantsChances}
            onChange={() => setWantsChances(!wantsChances)}
          />
          Show the chances when paused
        </label>
        {!isDecided && <a href={analyseAddress(position, game.mines)}>Analyse this position</a>}
      </div>
      <ErrorNotice error={asked.error ?? refusal} />
      <GameReview
        reviewing={reviewing}
        isReplay
        board={board}
        upright={upright}
        onOverlay={setProof}
        onGame={goAndPlay}
      >
        {game.isPublic && (
          <CopyButton text={`${location.origin}/game/${game.id}`} label="Copy the link" />
        )}
      </GameReview>
    </div>
  );
}
