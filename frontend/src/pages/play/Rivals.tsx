import "./rivals.css";

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useSettledQuery } from "../../api/hooks";
import { announce } from "../../browser/announce";
import { storedSignal } from "../../browser/storage";
import { MatchOfGameDocument } from "../../generated/api";
import type { FollowedGame } from "../../play/following/followedGame";
import { BarsList } from "../../together/BarsList";
import { barsWords, worthShowing } from "../../together/bars";
import { useBars } from "../../together/barsFollowing";
import { Changing } from "../../ui/Changing";
import { rivalsVoice } from "./commands";
import { Prompt } from "./Prompt";

const MOST_IN_STRIP = 4;
const MOST_BESIDE = 7;
const GHOST_STEP_MS = 250;

const barsHidden = storedSignal("bars-hidden", (stored) => stored === true);

function toggleBars() {
  barsHidden.value = !barsHidden.value;
}

interface Props {
  followed: FollowedGame;
  /** Whether the bars take the prompt's place above the board, whose height is fixed. */
  inStrip?: boolean;
}

/** The others in a match, while its game is live. A move draws none of it. */
export default function Rivals({ followed, inStrip }: Props) {
  const match = useSettledQuery(MatchOfGameDocument, { game: followed.id }).data?.game?.match;
  if (!match?.myStanding) return inStrip ? <Prompt followed={followed} /> : null;
  return <Race {...{ followed, inStrip }} match={match.id} yours={match.myStanding.id} />;
}

function Race({ followed, inStrip, match, yours }: Props & { match: string; yours: string }) {
  const barsNow = useBars(match, yours, followed.clock);
  const bars = barsNow();
  const isHidden = barsHidden.value;

  const [, setSteps] = useState(0);
  const hasGhosts = !isHidden && bars.some(({ isGhost }) => isGhost);
  useEffect(() => {
    if (!hasGhosts) return;
    const timer = setInterval(() => setSteps((steps) => steps + 1), GHOST_STEP_MS);
    return () => clearInterval(timer);
  }, [hasGhosts]);

  const say = () => announce(barsWords(barsNow()));
  useLayoutEffect(() => {
    rivalsVoice.say = say;
    return () => {
      rivalsVoice.say = undefined;
    };
  });

  const prompt = inStrip ? <Prompt followed={followed} /> : null;
  if (bars.length < 2) return prompt;
  const shown = worthShowing(bars, inStrip ? MOST_IN_STRIP : MOST_BESIDE);
  return (
    <section class="play-rivals" aria-label="Rivals">
      <button type="button" class="button small play-say" aria-keyshortcuts="R" onClick={say}>
        Say how the rivals are doing
      </button>
      <button type="button" class="button quiet small play-toggle" onClick={toggleBars}>
        <Changing>{isHidden ? "Show rivals" : "Hide rivals"}</Changing>
      </button>
      {isHidden ? prompt : <BarsList bars={shown} hasPlaces={shown.length < bars.length} />}
    </section>
  );
}
