import "./daily-result.css";

import type { ComponentChildren } from "preact";
import { useQuery } from "../api/hooks";
import { useRollover } from "../api/useRollover";
import { DailyResultDocument, type DailyResultQuery, type Size } from "../generated/api";
import { formatDay, plural } from "../lib/format";
import { SIZE_LABELS, SIZES } from "../lib/labels";
import type { Game } from "../play/game";
import { Async } from "../ui/Async";
import { ShareButton } from "../ui/ShareButton";
import { Stats } from "../ui/Stats";
import { Countdown } from "./Countdown";
import { DealButton } from "./DealButton";
import { WinMarks } from "./marks";
import { rankingAddress } from "./rankingAddress";
import { Spread } from "./Spread";
import { shareLine } from "./shareLine";
import { useRanking } from "./useRanking";
import { gameOf, useWinners } from "./useWinners";

interface DailyResultProps {
  gameId: string;
  onGame(game: Game): void;
  /** Deals an ordinary game, once today has no board left. */
  onPlayOn(): void;
  /** One more button, before the others. */
  children?: ComponentChildren;
}

interface Props extends Omit<DailyResultProps, "gameId">, DailyResultQuery {
  game: NonNullable<DailyResultQuery["game"]>;
  size: Size;
  day: string;
}

/** This size again if it is open, as after a game cut short; else the next one up, going round. */
function nextDeal({ deals }: Props["today"], size: Size) {
  const from = SIZES.indexOf(size);
  return [...SIZES.slice(from), ...SIZES.slice(0, from)]
    .map((each) => deals.find((deal) => deal.size === each))
    .find((deal) => deal?.canDeal);
}

function GroupsLink({ groups, day }: { groups: { id: string }[]; day: string | null }) {
  const [first, second] = groups;
  if (!first) return null;
  if (second) return <a href="/friends">Your groups</a>;
  return <a href={`/group/${first.id}${day ? `?day=${day}` : ""}`}>Your group</a>;
}

function Result({ game, size, day, today, me, onGame, onPlayOn, children }: Props) {
  const isToday = day === today.day;
  const ranking = useRanking({ size, day: isToday ? null : day, isOpen: true }).data?.bestTimes;
  // The ranking is live, so its word on the rank is the later one. At midnight it moves on first.
  const standing = ranking?.day === day && ranking.myEntry ? ranking : undefined;
  const bestTime = standing?.myEntry ?? game.bestTime;
  const outOf = standing ? ` of ${standing.total.toLocaleString("en")}` : "";
  const run = me?.dailyRun.current ?? 0;
  const cutShort = game.status === "CUT_SHORT";
  const ofItsDay = ranking?.day === day && !cutShort ? ranking : undefined;
  const winners = useWinners(ofItsDay, { size, first: 2, withSpread: !!bestTime });
  const rival = ofItsDay?.entries.find((win) => !win.isYours);
  const rivalsGame = rival && gameOf(rival, winners);
  const next = nextDeal(today, size);
  const again = next?.game?.status === "CUT_SHORT";
  return (
    <>
      {!isToday && <p class="small">This was the deal of {formatDay(day)}.</p>}
      {cutShort && !isToday && <p class="small">That day does not break your run.</p>}
      <Stats
        figures={{
          ...(bestTime && { Rank: bestTime.rank + outOf }),
          "Your run": plural(run, "day"),
          "Next deal in": <Countdown today={today} />,
        }}
      />
      {bestTime && <Spread winners={winners} yoursMs={bestTime.elapsedMs} isToday={isToday} />}
      <div class="play-next">
        {children}
        {!cutShort && (
          <ShareButton
            text={shareLine({ ...game, bestTime }, run, location.origin, standing?.total)}
          />
        )}
        {next ? (
          <DealButton
            key={next.size}
            size={next.size}
            again={again}
            label={again && next.size === size ? undefined : `Next game: ${SIZE_LABELS[next.size]}`}
            onDealt={onGame}
          />
        ) : (
          <button type="button" class="button primary" onClick={onPlayOn}>
            Next game
          </button>
        )}
      </div>
      <p class="row spread small">
        <a href={rankingAddress(size, isToday ? null : day)}>See the ranking</a>
        {bestTime && <WinMarks win={bestTime} />}
        {me && <GroupsLink groups={me.groups} day={isToday ? null : day} />}
        {rivalsGame ? (
          <a href={`/game/${rivalsGame}`}>
            {rival.rank === 1 ? "Watch the winner" : "Watch no. 2"}
          </a>
        ) : (
          <a href="/today">Today's boards</a>
        )}
      </p>
    </>
  );
}

/** The rest of the result's card, for a daily. */
export default function DailyResult({ gameId, ...props }: DailyResultProps) {
  const result = useQuery(DailyResultDocument, { id: gameId });
  useRollover(result);
  return (
    <section class="daily-result" aria-label="Daily result">
      <Async of={result}>
        {({ game, ...data }) =>
          game?.size &&
          game.day && <Result {...props} {...data} game={game} size={game.size} day={game.day} />
        }
      </Async>
    </section>
  );
}
