/** Stands in for a form that a member has no use for. */
export function SignedIn({ name }: { name: string }) {
  return (
    <div class="card stack">
      <p>
        You are signed in as <bdi>{name}</bdi>.
      </p>
      <div class="row">
        <a class="button primary" href="/today">
          Today's deal
        </a>
        <a class="button" href="/account">
          Your account
        </a>
      </div>
    </div>
  );
}
