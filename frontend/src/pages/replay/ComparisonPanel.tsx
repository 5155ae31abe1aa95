import type { ComponentChildren } from "preact";
import type { Resource } from "../../api/hooks";
import { formatTime } from "../../lib/format";
import { STATUS_LABELS } from "../../lib/labels";
import { Async } from "../../ui/Async";
import { Icon } from "../../ui/Icon";
import { Curves } from "./Curves";
import { type Both, gapOf } from "./comparing";
import { facing, signedTime, stretchWords, verdictWords } from "./comparingWords";
import { replayAddress } from "./replayAddress";
import type { Compared, Comparing } from "./useComparison";
import { Side } from "./Who";
import "./comparison.css";

interface Props {
  atMs: number;
  upright: boolean;
  /** Which stretch is marked on the board. */
  chosen: number | null;
  onChoose(stretch: number | null): void;
}

export function ComparisonPanel({
  gameId,
  of,
  ...props
}: Props & { gameId: string; of: Resource<Comparing> }) {
  return (
    <section id="comparison" class="comparison card" aria-label="Comparison">
      <a class="button quiet square" href={replayAddress(gameId)} aria-label="Stop comparing">
        <Icon name="close" />
      </a>
      <Async of={of}>
        {(data) =>
          "whyNot" in data ? <p role="status">{data.whyNot}</p> : <Findings {...data} {...props} />
        }
      </Async>
    </section>
  );
}

/** Gains and losses are the viewer's, whichever of the two games is on the board. */
const sidesOf = ({ games: [watched, other] }: Compared) =>
  facing([0, 1] as const, other.isYours && !watched.isYours ? 1 : 0);

/** Above the board, where the comparison itself has to go under it. */
export function ComparisonBrief({ of: { data } }: { of: Resource<Comparing> }) {
  if (!data) return null;
  if ("whyNot" in data) return <p class="comparison-brief small">{data.whyNot}</p>;
  const [side] = sidesOf(data);
  return (
    <p class="comparison-brief small">
      <Side games={data.games} side={side} /> {verdictWords(data.comparison, side)}{" "}
      <a href="#comparison">Details</a>
    </p>
  );
}

function Findings({ atMs, upright, chosen, onChoose, ...compared }: Props & Compared) {
  const { games, comparison } = compared;
  const [watched, other] = games;
  const [side, rival] = sidesOf(compared);
  const areWins = games.every(({ status }) => status === "WON");
  // Times over different cells have no gap between them.
  const hasGaps = areWins || comparison.common.share > 0;
  const row = (heading: ComponentChildren, ms: Both<number>, isJudged = true) => {
    const times = facing(ms, side);
    const gap = gapOf(times);
    return (
      <tr>
        <th scope="row">{heading}</th>
        <td>{formatTime(times[0])}</td>
        <td>{formatTime(times[1])}</td>
        {hasGaps && (
          <td data-gap={gap ? (gap > 0 ? "lost" : "won") : undefined}>
            {isJudged && signedTime(gap)}
          </td>
        )}
      </tr>
    );
  };

  return (
    <>
      <h2>
        <Side games={games} side={side} /> {verdictWords(comparison, side)}
      </h2>
      <Curves {...compared} atMs={atMs} />
      <table class="comparison-times small numeric">
        <thead>
          <tr>
            <th scope="col">Where</th>
            <th scope="col">
              <Side games={games} side={side} />
            </th>
            <th scope="col">
              <Side games={games} side={rival} />
            </th>
            {hasGaps && <th scope="col">Gap</th>}
          </tr>
        </thead>
        <tbody>
          {comparison.stretches.map((stretch, index) => {
            const { name, cells } = stretchWords(stretch, watched, upright);
            const button = (
              <button
                type="button"
                class="button small"
                title={`Show ${cells}`}
                aria-label={`${name}, ${cells}`}
                aria-pressed={index === chosen}
                onClick={() => onChoose(index === chosen ? null : index)}
              >
                {name}
              </button>
            );
            return row(button, stretch.ms);
          })}
          {comparison.common.share > 0 &&
            comparison.elsewhereMs.some(Boolean) &&
            row(comparison.stretches.length ? "Elsewhere" : "All over", comparison.elsewhereMs)}
          {!areWins && hasGaps && row("Only one got there", comparison.apartMs, false)}
        </tbody>
        <tfoot>
          {row("In all", [watched.elapsedMs, other.elapsedMs], areWins)}
          {!areWins && (
            <tr>
              <th scope="row">Result</th>
              <td>{STATUS_LABELS[games[side].status]}</td>
              <td>{STATUS_LABELS[games[rival].status]}</td>
              {hasGaps && <td />}
            </tr>
          )}
        </tfoot>
      </table>
      <a class="small" href={replayAddress(other.id, watched.id)}>
        {side ? "Watch your game instead" : "Watch the other game instead"}
      </a>
    </>
  );
}
