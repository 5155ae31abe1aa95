/** What someone who is not a member finds around today's boards. */

import { useQuery } from "../../api/hooks";
import { SignUpForm } from "../../auth/SignUpForm";
import { useSignUpPolicy } from "../../auth/useSignUpPolicy";
import { navigate } from "../../browser/navigation";
import { PractiseButton } from "../../daily/PractiseButton";
import { PastDailiesDocument, type Size } from "../../generated/api";
import { addDays } from "../../lib/days";
import { Async } from "../../ui/Async";
import { chosenSize, todayAddress } from "./chosenSize";

const INVITATION = "become-a-member";

export function showInvitation(size: Size): void {
  navigate(todayAddress(size), { replace: true });
  const invitation = document.getElementById(INVITATION);
  invitation?.scrollIntoView({ block: "start" });
  invitation?.querySelector("h2")?.focus({ preventScroll: true });
}

export function PlayAtOnce({ today }: { today: string }) {
  const day = addDays(today, -1);
  const size = useQuery(PastDailiesDocument, { from: day, to: day }).data?.pastDailies[0]?.sizes[0];
  return (
    <div class="play-at-once">
      New here? <a href="/">Try a board first</a>, with no sign-up.{" "}
      {size && (
        <PractiseButton size={size} day={day} class="link-button">
          Practise yesterday's board
        </PractiseButton>
      )}
    </div>
  );
}

export function Invitation() {
  const policy = useSignUpPolicy();
  return (
    <section id={INVITATION} class="card invitation">
      <div class="stack">
        <h2 tabIndex={-1}>Today's deal is for members</h2>
        <p>
          A name keeps it to one attempt each, and gives you a place in the ranking and a run of
          days to keep going.
        </p>
        {policy.data !== "CLOSED" && (
          <p class="muted">
            No e-mail is needed, and the games you have played here come with you.
          </p>
        )}
      </div>
      <Async of={policy}>
        {(data) => <SignUpForm policy={data} next={todayAddress(chosenSize())} />}
      </Async>
    </section>
  );
}
