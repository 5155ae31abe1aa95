import type { ComponentChildren } from "preact";
import { ensurePlayer, me } from "../../api/session";
import { withNext } from "../../auth/next";
import { mayDealOverCurrentGame } from "../../play/table/confirmReplacing";
import { absenceWords } from "../../play/words";
import { matchAddress } from "../../together/matchAddress";
import { guestName, takePlace } from "../../together/matchEntering";
import type { FollowedMatch } from "../../together/matchFollowing";
import { SECOND_DEAL } from "../../together/matchWords";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { VERBATIM } from "../../ui/verbatim";

interface Props {
  match: FollowedMatch;
  action: string;
  /** Gets the name of a guest who has no place yet. */
  onEnter(name: string | null): Promise<void>;
  children: ComponentChildren;
}

function EntryForm({ match, action, onEnter, children }: Props) {
  const needsName = !me.value?.isMember && !match.myStanding;
  async function enter() {
    await ensurePlayer();
    await onEnter(needsName ? guestName.peek().trim() : null);
  }
  return (
    <Form action={action} onSubmit={enter}>
      {children}
      {needsName && (
        <div class="field">
          <Field
            label="Your name"
            dir="auto"
            autocomplete="nickname"
            {...VERBATIM}
            required
            value={guestName.value}
            onInput={({ currentTarget }) => {
              guestName.value = currentTarget.value;
            }}
          />
          <p class="muted small">
            No sign-up: you are shown as a guest. A member?{" "}
            <a href={withNext("/sign-in", matchAddress(match.id))}>Sign in</a>.
          </p>
        </div>
      )}
    </Form>
  );
}

export function JoinForm({ match, reload }: { match: FollowedMatch; reload(): void }) {
  return (
    <EntryForm
      match={match}
      action="Join the race"
      onEnter={(name) => takePlace(match.id, name).finally(reload)}
    >
      <p>
        <b>You get one attempt.</b> Everyone starts together after a countdown, and the fastest to
        clear the board wins.
      </p>
    </EntryForm>
  );
}

function termsOf({ myStanding, isRace, isYours, playerCount }: FollowedMatch): [string, string] {
  if (myStanding?.status === "CUT_SHORT") return ["Your game was cut short.", SECOND_DEAL];
  if (isRace)
    return ["The race has started.", "You still get one attempt, against your own clock."];
  if (isYours && playerCount === 0) {
    return [
      "This is a new board.",
      "Play it, then send the link, and your friends race your time. You get one attempt, and the clock starts when you press Play.",
    ];
  }
  return ["You get one attempt.", "The clock starts when you press Play, and the fastest wins."];
}

export function PlayForm({ match, deal }: { match: FollowedMatch; deal: Props["onEnter"] }) {
  const [headline, terms] = termsOf(match);
  async function play(name: string | null) {
    if (await mayDealOverCurrentGame()) await deal(name);
  }
  return (
    <EntryForm
      match={match}
      action={match.myStanding?.status ? "Deal again" : "Play"}
      onEnter={play}
    >
      <p key={headline}>
        <b>{headline}</b> {terms} <span class="muted">{absenceWords(match.absenceMs)}</span>
      </p>
    </EntryForm>
  );
}
