import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { me } from "../../api/session";
import { withNext } from "../../auth/next";
import { SignUpOffer } from "../../auth/SignUpOffer";
import { isLive } from "../../lib/labels";
import { goAndPlay } from "../../play/table/arrival";
import { MatchRematch } from "../../together/MatchRematch";
import { MatchShare } from "../../together/MatchShare";
import { matchAddress } from "../../together/matchAddress";
import { useMatchDeal } from "../../together/matchEntering";
import type { FollowedMatch } from "../../together/matchFollowing";
import { hasEnded, placeWords } from "../../together/matchWords";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { JoinForm, PlayForm } from "./EntryForms";
import { GameInTheWay } from "./GameInTheWay";
import { Countdown, Lobby, StartButton } from "./Lobby";
import { isHeld, useRaceStart } from "./useRaceStart";

interface Props {
  match: FollowedMatch;
  reload(): void;
}

type Step = "playing" | "finished" | "closed" | "barred" | "join" | "wait" | "play";

function stepOf(match: FollowedMatch): Step {
  const { myStanding: own, whyNot, state } = match;
  if (own?.status && isLive(own.status)) return "playing";
  if (own && hasEnded(own) && (own.status !== "CUT_SHORT" || whyNot)) return "finished";
  if (state === "CLOSED") return "closed";
  if (whyNot) return "barred";
  if (isHeld(match)) return own ? "wait" : "join";
  return "play";
}

/** The one thing that the visitor can do about this match now. */
export function Entry({ match, reload }: Props) {
  const { deal, delay } = useMatchDeal(match.id, goAndPlay);
  const start = useAction(deal);
  useRaceStart(match, start.run);

  const step = stepOf(match);
  const card = useRef<HTMLElement>(null);
  const shownStep = useRef(step);
  // The button that led to this step has gone, and the focus with it.
  useEffect(() => {
    if (shownStep.current !== step && document.activeElement === document.body)
      card.current?.focus();
    shownStep.current = step;
  }, [step]);

  const isStarting = start.busy && (step === "play" || step === "playing");
  return (
    <section ref={card} class="card stack match-entry" aria-label="Your part" tabIndex={-1}>
      {(match.state === "COUNTDOWN" || isStarting) && <Countdown start={match.start} />}
      {!isStarting && <Offer key={step} {...{ step, match, reload, deal }} />}
      <ErrorNotice error={delay ?? (step === "play" ? start.error : null)} />
      {(step === "join" || step === "wait" || step === "play") && <GameInTheWay />}
    </section>
  );
}

function Offer({
  step,
  deal,
  ...props
}: Props & { step: Step; deal(name: string | null): Promise<void> }) {
  const { match } = props;
  switch (step) {
    case "playing":
      return (
        <>
          <p>Your game is under way, and its clock is running.</p>
          <a class="button primary" href="/">
            Back to your game
          </a>
        </>
      );
    case "finished":
      return <Finished match={match} />;
    case "closed":
      return (
        <>
          <p>This match is closed, so it cannot be played any more.</p>
          <a
            class="button primary"
            href={match.rematchId ? matchAddress(match.rematchId) : "/friends"}
          >
            <Changing>{match.rematchId ? "See the rematch" : "Make a match of your own"}</Changing>
          </a>
        </>
      );
    case "barred":
      return <Barred match={match} />;
    case "join":
      return (
        <>
          <JoinForm {...props} />
          {match.canStart && (
            <div class="row fill">
              <MatchShare match={match} />
              <StartButton {...props} />
            </div>
          )}
        </>
      );
    case "wait":
      return <Lobby {...props} />;
    case "play":
      return (
        <>
          <PlayForm match={match} deal={deal} />
          {match.isYours && <MatchShare match={match} />}
        </>
      );
  }
}

function Finished({ match }: { match: FollowedMatch }) {
  const isOpen = match.state !== "CLOSED";
  const isAlone = isOpen && match.playerCount < 2;
  return (
    <>
      <p>
        <b key={String(isOpen)}>
          {isOpen ? "You have had your attempt." : "This match is closed."}
        </b>{" "}
        <Changing>{match.myStanding ? placeWords(match.myStanding, match.standings) : ""}</Changing>
      </p>
      <div class="row fill">
        <MatchShare match={match} isPrimary={isAlone} />
        {!isAlone && <MatchRematch match={match} />}
      </div>
    </>
  );
}

function Barred({ match }: { match: FollowedMatch }) {
  const here = matchAddress(match.id);
  const maySignIn = match.admits !== "ANYONE" && !me.value?.isMember;
  return (
    <>
      <p key={match.whyNot?.message}>{match.whyNot?.message} You can still follow it here.</p>
      {maySignIn && (
        <a class="button primary" href={withNext("/sign-in", here)}>
          Sign in
        </a>
      )}
      {maySignIn && match.admits === "MEMBERS" && (
        <p class="muted small">
          <SignUpOffer>
            New here? <a href={withNext("/sign-up", here)}>Sign up</a>.
          </SignUpOffer>
        </p>
      )}
    </>
  );
}
