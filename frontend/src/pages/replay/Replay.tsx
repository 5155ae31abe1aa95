import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle, type Rows, useUpright } from "../../board";
import { address, remembered } from "../../browser/navigation";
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
import { Changing } from "../../ui/Changing";
import { ShareButton } from "../../ui/ShareButton";
import { ComparisonBrief, ComparisonPanel } from "./ComparisonPanel";
import { captionAt } from "./captions";
import { lagAfter } from "./comparing";
import { lagWords } from "./comparingWords";
import { Downloads } from "./Downloads";
import { Markers } from "./Markers";
import { replayAddress } from "./replayAddress";
import { Transport } from "./Transport";
import { positionsOf } from "./timeline";
import { type Click, useClicks } from "./useClicks";
import { useComparison } from "./useComparison";
import { usePlayback } from "./usePlayback";
import { useStretch } from "./useStretch";
import { Side } from "./Who";

interface Props {
  game: RecordedGameFragment;
  recording: NonNullable<RecordedGameFragment["replay"]>;
  /** The viewer's own ended attempt at the same daily or match. */
  myAttemptId: string | undefined;
}

export function Replay({ recording, ...props }: Props) {
  return (
    <Async of={useClicks(props.game.id, recording.clicks)}>
      {(clicks) => <Player {...props} start={recording.startRows} clicks={clicks} />}
    </Async>
  );
}

interface PlayerProps extends Omit<Props, "recording"> {
  start: Rows;
  clicks: readonly Click[];
}

function Player({ game, myAttemptId, start, clicks }: PlayerProps) {
  const board = useRef<BoardHandle>(null);
  const upright = useUpright(game.width, game.height);
  const positions = useMemo(() => positionsOf(start, clicks), [start, clicks]);
  const playback = usePlayback(clicks);
  const [proof, setProof] = useState<Overlay | null>(null);
  const [wantsChances, setWantsChances] = remembered("chances", false);
  const reviewing = useReview(game.id);
  const { moment, moments, show } = reviewing;
  const againstId = address.value.query.get("against") || null;
  const comparing = useComparison(game, clicks, againstId);
  const compared = comparing.data && "comparison" in comparing.data ? comparing.data : undefined;
  const stretch = useStretch(compared, playback);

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

  const lastClick = useMemo(() => clicks.slice(Math.max(0, count - 1), count), [count]);
  const inView = stretch.shown?.place === count ? stretch.shown.marks : lastClick;

  // Playback renders on every frame, for its clock. The board need only follow the clicks.
  const drawnBoard = useMemo(() => {
    const clicked = markAll(lastClick, { tone: "focus", words: "just clicked" });
    const chances = analysis ? chanceMarks(position, analysis) : [];
    const marks = [...(stretch.shown?.marks ?? []), ...chances, ...clicked];
    const ending = isAtEnd && !showsChances && { rows: game.rows, solution: game.solution };
    const shown = proof ? { rows: position, ...proof } : { rows: position, marks, ...ending };
    return <Board label="Replayed board" upright={upright} handle={board} {...shown} />;
  }, [count, analysis, showsChances, proof, upright, stretch.shown]);

  return (
    <div class="replay stack">
      {againstId ? (
        <ComparisonBrief of={comparing} />
      ) : (
        myAttemptId &&
        myAttemptId !== game.id && (
          <a class="button replay-compare" href={replayAddress(game.id, myAttemptId)}>
            Compare with your game
          </a>
        )
      )}
      <div class="replay-screen">
        {drawnBoard}
        <Transport
          playback={playback}
          board={board}
          clickCount={clicks.length}
          caption={captionAt(clicks, count, upright)}
          standing={
            compared && (
              <>
                <Side games={compared.games} side={0} />:{" "}
                <Changing>{lagWords(lagAfter(compared.comparison.steps, count))}</Changing>
              </>
            )
          }
          inView={proof || moment ? undefined : inView}
        >
          <Markers moments={moments} clickCount={clicks.length} onShow={show} />
        </Transport>
      </div>
      {againstId && (
        <ComparisonPanel
          gameId={game.id}
          of={comparing}
          atMs={playback.atMs}
          upright={upright}
          chosen={stretch.chosen}
          onChoose={stretch.choose}
        />
      )}
      <div class="replay-extras row spread">
        <label class="check">
          <input
            type="checkbox"
            checked={wantsChances}
            onChange={() => setWantsChances(!wantsChances)}
          />
          Show the chances when paused
        </label>
        {!isDecided && (game.isPublic || game.isYours) && (
          <a href={analyseAddress(position, game.mines)}>Analyse this position</a>
        )}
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
          <ShareButton url={location.origin + replayAddress(game.id)} label="Share the replay" />
        )}
      </GameReview>
      {reviewing.resource.data?.game?.layout && <Downloads gameId={game.id} />}
    </div>
  );
}
