import { useEffect, useRef } from "preact/hooks";
import { reveal } from "../board";
import { pointsWhere } from "../board/grid";
import { formatTime } from "../lib/format";
import { startOver } from "./commands";
import { bestFor } from "./deviceBest";
import type { Game } from "./game";
import { lastMode, lastSize } from "./preferences";
import { endingOf } from "./words";
import "./ending.css";

/** Takes the live bar's place, so that the board above it stays where it is. */
export function Ending({ game }: { game: Game }) {
  const { headline, cause } = endingOf(game);
  const best = game.status === "WON" ? bestFor(game) : undefined;
  const isNewBest = best?.gameId === game.id;
  const dealsTheSame = game.size === lastSize.value && game.mode === lastMode.value;
  const card = useRef<HTMLElement>(null);

  // At the foot of a small screen, the card may have come up over the mine that went off.
  useEffect(() => {
    const top = card.current?.getBoundingClientRect().top ?? innerHeight;
    const blast = document.querySelector('.play-table [data-cell="X"]')?.getBoundingClientRect();
    if (blast && blast.bottom > top)
      reveal(
        pointsWhere(game.rows, (cell) => cell === "X"),
        top,
      );
  }, [game.id]);

  return (
    <section ref={card} class="play-ending" aria-label="Result">
      <div class="play-verdict">
        <h2>{headline}</h2>
        {isNewBest && <p class="play-new-best">New best!</p>}
        {cause && <p class="play-cause">The game ended because {cause}.</p>}
      </div>
      {!cause && (
        <dl class="play-figures">
          <Figure name="Time" value={formatTime(game.elapsedMs)} />
          <Figure name="Moves" value={game.moves} />
          {best && <Figure name="Device best" value={formatTime(best.ms)} />}
        </dl>
      )}
      {game.status !== "WON" && game.solution && (
        <a class="button play-why" href="#review">
          {game.status === "LOST" ? "See why" : "Review"}
        </a>
      )}
      <button type="button" class="button primary" onClick={startOver}>
        {dealsTheSame ? "Play again" : "Next game"}
      </button>
    </section>
  );
}

function Figure({ name, value }: { name: string; value: string | number }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
