import { useEffect, useRef } from "preact/hooks";
import { me, unsaved } from "../../api/session";
import { DealButton } from "../../daily/DealButton";
import { shareLine } from "../../daily/shareLine";
import { useRanking } from "../../daily/useRanking";
import type { AttemptFragment, RankingFragment, TodaysDealsQuery } from "../../generated/api";
import { formatTime, plural } from "../../lib/format";
import { isLive, isTimeout, SIZE_LABELS, SIZE_SHAPES, STATUS_LABELS } from "../../lib/labels";
import { goAndPlay } from "../../play/table/arrival";
import { useRetry } from "../../play/table/useRetry";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { ShareButton } from "../../ui/ShareButton";
import { chosenSize } from "./chosenSize";
import { Leaders } from "./Leaders";
import { SizeSketch } from "./SizeSketch";
import { showInvitation } from "./Visitors";

type Deal = TodaysDealsQuery["today"]["deals"][number];

interface OutcomeProps {
  game: AttemptFragment;
  run: number;
  ranking: RankingFragment | undefined;
}

function FinishButton({ game }: { game: AttemptFragment }) {
  const { run, busy, error } = useRetry(game.id, goAndPlay);
  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => run("END")}>
        Finish it as practice
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

function Outcome({ game, run, ranking }: OutcomeProps) {
  if (game.status === "CUT_SHORT") {
    return <p class="small">A fault on our side ended your game, so it does not count.</p>;
  }
  if (isLive(game.status)) {
    return (
      <>
        <p class="small">The clock is running, and the game ends if you stop playing.</p>
        <a class="button primary" href="/">
          Resume
        </a>
      </>
    );
  }
  // The ranking is live, so its word on the rank is the later one. At midnight it moves on first.
  const standing = ranking?.day === game.day && ranking.myEntry ? ranking : undefined;
  const bestTime = standing?.myEntry ?? game.bestTime;
  const rank = bestTime ? `, rank ${bestTime.rank}` : "";
  const outOf = standing ? ` of ${standing.total.toLocaleString("en")}` : "";
  return (
    <>
      {game.status === "WON" && (
        <p>
          <strong class="deal-time numeric">{formatTime(game.elapsedMs)}</strong>{" "}
          <span class="muted small">
            <Changing>{plural(game.moves, "move") + rank + outOf}</Changing>
          </span>
        </p>
      )}
      {isTimeout(game.status) && <FinishButton game={game} />}
      <div class="row deal-actions">
        <ShareButton
          text={shareLine({ ...game, bestTime }, run, location.origin, standing?.total)}
        />
        <a class="button" href={`/game/${game.id}`}>
          Replay
        </a>
      </div>
    </>
  );
}

interface Props {
  deal: Deal;
  run: number;
  absenceMs: number;
}

export function DealCard({ deal: { size, canDeal, spent, game }, run, absenceMs }: Props) {
  const ranking = useRanking({ size }).data?.bestTimes;
  const { width, height, mines } = SIZE_SHAPES[size];
  const isMember = me.value?.isMember;
  const tone = game?.status === "WON" ? "good" : (game || spent) && "warn";
  const hasFinished = !!game && !isLive(game.status) && game.status !== "CUT_SHORT";
  const withoutGame = spent ? "Played" : "Not played";
  const card = useRef<HTMLElement>(null);
  // A new member's recovery code comes first.
  const isChosen = isMember && canDeal && chosenSize() === size && !unsaved.value.recoveryCode;
  useEffect(() => {
    if (!isChosen) return;
    card.current?.querySelector<HTMLElement>(".button.primary")?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <section
      ref={card}
      class={isChosen ? "card deal-card chosen" : "card deal-card"}
      aria-label={SIZE_LABELS[size]}
    >
      <SizeSketch size={size} />
      <div>
        <h2>{SIZE_LABELS[size]}</h2>
        <div class="row spread">
          <p class="muted small">
            {width} × {height}, {mines} mines
          </p>
          {isMember && (
            <span class={`badge ${tone || ""}`}>
              <Changing>{game ? STATUS_LABELS[game.status] : withoutGame}</Changing>
            </span>
          )}
        </div>
      </div>
      <div class="deal-state">
        {game && <Outcome game={game} run={run} ranking={ranking} />}
        {isMember && canDeal && (
          <DealButton size={size} again={game !== null} absenceMs={absenceMs} onDealt={goAndPlay} />
        )}
        {me.value !== undefined && !isMember && (
          <button type="button" class="button primary" onClick={() => showInvitation(size)}>
            Play today's {SIZE_LABELS[size]}
          </button>
        )}
        {spent && !game && (
          <p class="small">An earlier account with your name has had today's attempt.</p>
        )}
        {isMember && !canDeal && !spent && (!game || game.status === "CUT_SHORT") && (
          <p class="muted small">
            One daily at a time: <a href="/">finish the one under way</a> first.
          </p>
        )}
      </div>
      <Leaders size={size} ranking={ranking} hasFinished={hasFinished} />
    </section>
  );
}
