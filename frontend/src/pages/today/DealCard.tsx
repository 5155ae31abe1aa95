import { me } from "../../api/session";
import { navigate } from "../../app/navigation";
import type { AttemptFragment, TodaysDealsQuery } from "../../generated/api";
import { formatTime, plural } from "../../lib/format";
import { isLive, SIZE_LABELS, SIZE_SHAPES, STATUS_LABELS } from "../../lib/labels";
import { CopyButton } from "../../ui/CopyButton";
import { DealButton } from "./DealButton";
import { Leaders } from "./Leaders";
import { SizeSketch } from "./SizeSketch";
import { shareLine } from "./shareLine";

type Deal = TodaysDealsQuery["today"]["deals"][number];

function Outcome({ game, run }: { game: AttemptFragment; run: number }) {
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
  return (
    <>
      {game.status === "WON" && (
        <p>
          <strong class="deal-time numeric">{formatTime(game.elapsedMs)}</strong>{" "}
          <span class="muted small">
            {plural(game.moves, "move")}
            {game.bestTime && `, rank ${game.bestTime.rank}`}
          </span>
        </p>
      )}
      <div class="row deal-actions">
        <CopyButton text={shareLine(game, run, location.origin)} label="Copy result" />
        <a class="button" href={`/game/${game.id}`}>
          Replay
        </a>
      </div>
    </>
  );
}

export function DealCard({ deal: { size, canDeal, game }, run }: { deal: Deal; run: number }) {
  const { width, height, mines } = SIZE_SHAPES[size];
  const isMember = me.value?.isMember;
  const tone = game?.status === "WON" ? "good" : game && "warn";
  return (
    <section class="card deal-card" aria-label={SIZE_LABELS[size]}>
      <SizeSketch size={size} />
      <div>
        <h2>{SIZE_LABELS[size]}</h2>
        <div class="row spread">
          <p class="muted small">
            {width} × {height}, {mines} mines
          </p>
          {isMember && (
            <span class={`badge ${tone ?? ""}`}>
              {game ? STATUS_LABELS[game.status] : "Not played"}
            </span>
          )}
        </div>
      </div>
      <div class="deal-state">
        {game && <Outcome game={game} run={run} />}
        {isMember && canDeal && (
          <DealButton size={size} again={game !== null} onDealt={() => navigate("/")} />
        )}
        {isMember && !canDeal && (!game || game.status === "CUT_SHORT") && (
          <p class="muted small">
            One daily at a time: <a href="/">finish the one under way</a> first.
          </p>
        )}
      </div>
      <Leaders size={size} />
    </section>
  );
}
