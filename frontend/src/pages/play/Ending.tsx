import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { PractisedDay } from "../../daily/PractisedDay";
import { formatTime, plural } from "../../lib/format";
import { GRADE_LABELS } from "../../lib/labels";
import { traitsOf } from "../../lib/traits";
import { lazy } from "../../loading/lazy";
import { isVeiled, noteSeen, showMines } from "../../play/device/results";
import type { Game } from "../../play/game";
import { finishAsPractice } from "../../play/table/dealing";
import { offlinePlay } from "../../play/table/offlinePlay";
import { endingOf } from "../../play/words";
import { scrollInColumn } from "../../ui/scrollInColumn";
import { AgainstBests } from "./AgainstBests";
import { AgainstCustomBest } from "./AgainstCustomBest";
import { BestsButton } from "./BestsButton";
import { ChallengeButton } from "./ChallengeButton";
import { keepClearOfBoard } from "./clearOfBoard";
import { startOver, takeUp } from "./commands";
import { focusBoard } from "./playBoard";
import { WinsLuck } from "./WinsLuck";
import "./ending.css";

const DailyResult = lazy(() => import("../../daily/DailyResult"));
const MatchResult = lazy(() => import("./MatchResult"));

interface Props {
  game: Game;
  /** The server's id of the game. An offline one has none until it has been sent. */
  storedId: string | undefined;
  /** Whether the proof is being shown. */
  proving: Signal<boolean>;
}

/** One card for the result, and for what to do next. */
export function Ending({ game, storedId, proving }: Props) {
  const offline = storedId !== game.id && offlinePlay.value;
  const { headline, cause } = endingOf(game);
  const grade = game.grade && game.grade !== "STANDARD" && GRADE_LABELS[game.grade];
  const card = useRef<HTMLElement>(null);
  useEffect(() => noteSeen({ ...game, id: storedId ?? "" }), [storedId]);
  useLayoutEffect(() => scrollInColumn(card.current), []);
  useLayoutEffect(() => (card.current ? keepClearOfBoard(card.current, game.rows) : undefined), []);

  const prove = () => {
    proving.value = true;
  };
  const why = game.status !== "WON" && game.solution && storedId && (
    <button key="why" type="button" class="button" onClick={prove}>
      {game.status === "LOST" ? "See why" : "See a way on"}
    </button>
  );
  return (
    <section ref={card} class="play-ending" aria-label="Result">
      <div class="play-verdict">
        <h2>{headline}</h2>
        {!cause && (
          <p class="play-time">
            <b>{formatTime(game.elapsedMs)}</b> {plural(game.moves, "move")}
            {grade && `, ${grade}`}
          </p>
        )}
      </div>
      {cause && <p class="play-cause">The game ended because {cause}.</p>}
      {game.status === "WON" && game.size && traitsOf(game.mode).inTotals && (
        <AgainstBests game={game} size={game.size} isOffline={!!offline} />
      )}
      {game.status === "WON" && !game.size && <AgainstCustomBest game={game} />}
      {game.status === "WON" && storedId && <WinsLuck gameId={storedId} />}
      {offline && <offline.Outcome gameId={game.id} />}
      {isVeiled(game) ? (
        <OfferToFinish game={game} />
      ) : traitsOf(game.mode).isRanked ? (
        <DailyResult gameId={game.id} onGame={takeUp} onPlayOn={startOver}>
          {why}
        </DailyResult>
      ) : game.mode === "MATCH" ? (
        <MatchResult game={game}>{why}</MatchResult>
      ) : (
        <div class="play-next">
          {why || <BestsButton />}
          <button key="again" type="button" class="button primary" onClick={startOver}>
            Play again
          </button>
        </div>
      )}
      {game.dealtMode === "PRACTICE" && game.size && (
        <PractisedDay gameId={game.id} size={game.size} />
      )}
      {game.mode !== "MATCH" && !offline && <ChallengeButton game={game} />}
    </section>
  );
}

function OfferToFinish({ game }: { game: Game }) {
  const finish = () => finishAsPractice(game).then(focusBoard);
  function decline() {
    showMines(game);
    focusBoard();
  }
  return (
    <>
      <p class="play-cause">The mines are still hidden, so you can go on. It sets no best time.</p>
      <div class="play-next">
        <button type="button" class="button primary" onClick={finish}>
          Finish it as practice
        </button>
        <button type="button" class="button" onClick={decline}>
          Show the mines
        </button>
      </div>
    </>
  );
}
