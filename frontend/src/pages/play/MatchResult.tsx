import "./match-result.css";

import type { ComponentChildren } from "preact";
import { useAction, useSettledQuery } from "../../api/hooks";
import { MatchOfGameDocument, type RivalFragment } from "../../generated/api";
import type { Game } from "../../play/game";
import { MatchRematch } from "../../together/MatchRematch";
import { MatchShare } from "../../together/MatchShare";
import { matchAddress } from "../../together/matchAddress";
import { useMatchDeal } from "../../together/matchEntering";
import { type FollowedMatch, useMatch } from "../../together/matchFollowing";
import { hasEnded, placeWords, SECOND_DEAL } from "../../together/matchWords";
import { Async, ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { confirm } from "../../ui/confirm";
import { ChallengeButton } from "./ChallengeButton";
import { startOver, takeUp } from "./commands";
import { MatchLeaders } from "./MatchLeaders";
import { MatchRivalsNow } from "./MatchRivalsNow";

interface Props {
  game: Game;
  /** One more button, before the others. */
  children?: ComponentChildren;
}

/** A proof or a moment is open, or the player has gone into the review. */
const isReading = () =>
  document.querySelector(".dock, .review:focus-within, .review:hover") !== null;

/** The rest of the result's card, for a match. */
export default function MatchResult(props: Props) {
  const found = useSettledQuery(MatchOfGameDocument, { game: props.game.id });
  return (
    <section class="match-result" aria-label="Match result">
      <Async of={found}>
        {({ game }) =>
          game?.match ? <Followed {...props} id={game.match.id} /> : <Gone {...props} />
        }
      </Async>
    </section>
  );
}

function Followed({ id, ...props }: Props & { id: string }) {
  return (
    <Async of={useMatch(id)}>
      {(match) =>
        match?.myStanding ? (
          <Result {...props} match={match} own={match.myStanding} />
        ) : (
          <Gone {...props} />
        )
      }
    </Async>
  );
}

function PlayOn({ isPrimary }: { isPrimary?: boolean }) {
  return (
    <button type="button" class={isPrimary ? "button primary" : "link-button"} onClick={startOver}>
      Next game
    </button>
  );
}

function Gone({ children }: Props) {
  return (
    <>
      <p class="play-cause">This game no longer stands in a match.</p>
      <div class="play-next">
        {children}
        <PlayOn isPrimary />
      </div>
    </>
  );
}

function Result(props: Props & { match: FollowedMatch; own: RivalFragment }) {
  const { game, match, own, children } = props;
  const isCutShort = game.status === "CUT_SHORT";
  const isUnsolved = !isCutShort && game.status !== "WON" && hasEnded(own);
  const isAlone = match.playerCount < 2;
  return (
    <>
      {isUnsolved && <MatchRivalsNow match={match} own={own} />}
      {!isCutShort && !isUnsolved && (
        <p class="match-place">
          <Changing>{hasEnded(own) ? placeWords(own, match.standings) : ""}</Changing>
        </p>
      )}
      {!isAlone && game.status === "WON" && <MatchLeaders match={match} />}
      <div class="play-next">
        {children}
        {isCutShort && !match.whyNot ? (
          <DealAgain match={match} />
        ) : isAlone && match.state !== "CLOSED" ? (
          <MatchShare match={match} isPrimary />
        ) : (
          <>
            <MatchShare match={match} label="Share" />
            <MatchRematch match={match} isBusy={isReading} />
          </>
        )}
      </div>
      <p class="row spread small">
        <a href={matchAddress(match.id)}>Standings and replays</a>
        <PlayOn />
      </p>
      {!isAlone && <ChallengeButton game={game} />}
    </>
  );
}

function DealAgain({ match }: { match: FollowedMatch }) {
  const { deal, delay } = useMatchDeal(match.id, takeUp);
  const { run, busy, error } = useAction(async () => {
    const question = { title: "Deal this match again?", message: SECOND_DEAL };
    if (await confirm({ ...question, action: "Deal", cancel: "Not yet" })) await deal();
  });
  return (
    <>
      <button type="button" class="button primary" aria-disabled={busy} onClick={run}>
        Deal again
      </button>
      <ErrorNotice error={error ?? delay} />
    </>
  );
}
