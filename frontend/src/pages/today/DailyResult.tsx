import { useQuery } from "../../api/hooks";
import { DailyResultDocument, type DailyResultQuery } from "../../generated/api";
import { formatDay, plural } from "../../lib/format";
import type { DailyResultProps } from "../../play/panels";
import { Async } from "../../ui/Async";
import { CopyButton } from "../../ui/CopyButton";
import { Stats } from "../../ui/Stats";
import { WinMarks } from "../best/marks";
import { rankingAddress } from "../best/rankingAddress";
import { Countdown } from "./Countdown";
import { DealButton } from "./DealButton";
import { shareLine } from "./shareLine";
import { useRollover } from "./useRollover";

function Result({ game, today, me, onGame }: DailyResultQuery & Pick<DailyResultProps, "onGame">) {
  if (!game?.size || !game.day) return null;
  const { size, day, bestTime } = game;
  const isToday = day === today.day;
  const run = me?.dailyRun.current ?? 0;
  const cutShort = game.status === "CUT_SHORT";
  const dealAgain =
    cutShort && isToday && today.deals.some((deal) => deal.size === size && deal.canDeal);
  return (
    <>
      <div class="row">
        <h2>{isToday ? "Today's deal" : `The deal of ${formatDay(day)}`}</h2>
        {bestTime && <WinMarks win={bestTime} />}
      </div>
      {dealAgain && <p>The fault was ours, so you may have this board again today.</p>}
      {cutShort && !isToday && <p>The fault was ours, so that day does not break your run.</p>}
      <Stats
        figures={{
          ...(bestTime && { Rank: bestTime.rank }),
          "Your run": plural(run, "day"),
          "Next deal in": <Countdown today={today} />,
        }}
      />
      <div class="row fill">
        {dealAgain && <DealButton size={size} again onDealt={onGame} />}
        {!cutShort && (
          <CopyButton text={shareLine(game, run, location.origin)} label="Copy result" />
        )}
        <a class="button" href={rankingAddress(size, isToday ? null : day)}>
          See the ranking
        </a>
        <a class="button" href="/today">
          Today's boards
        </a>
      </div>
    </>
  );
}

/** What the play page shows under a daily that has ended. */
export default function DailyResult({ gameId, onGame }: DailyResultProps) {
  const result = useQuery(DailyResultDocument, { id: gameId });
  useRollover(result);
  return (
    <section class="card stack" aria-label="Daily result">
      <Async of={result}>{(data) => <Result {...data} onGame={onGame} />}</Async>
    </section>
  );
}
