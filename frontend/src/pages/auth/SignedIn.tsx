import { destination, nextPath } from "../../auth/next";
import { Name } from "../../ui/Name";

/** Stands in for a form that a member has no use for. */
export function SignedIn({ name }: { name: string }) {
  return (
    <div class="card stack">
      <p>
        You are signed in as <Name>{name}</Name>.
      </p>
      <p class="muted small">If you have no recovery code saved, your account can issue one.</p>
      <div class="row">
        <a class="button primary" href={destination()}>
          {nextPath() ? "Continue" : "Today's deal"}
        </a>
        <a class="button" href="/account">
          Your account
        </a>
      </div>
    </div>
  );
}
