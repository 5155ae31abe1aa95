export function Friends() {
  return (
    <>
      <p>
        Both of these begin under <a href="/friends">Friends</a>. Neither shows a board to anyone
        who has yet to play it.
      </p>
      <dl class="help-terms">
        <dt>Match</dt>
        <dd>
          A new board at a link. Whoever opens it gets one attempt, without hints and with no need
          to sign up. Play when you like, or gather in a lobby and race from one countdown. Each
          rival is a bar beside the board: live, or replayed against your clock. It stays open for
          seven days, unless its maker closes it.
        </dd>
        <dt>Group</dt>
        <dd>
          Members who follow the daily together. Its page shows how each is doing today, and a table
          of the week: boards solved, then total time, Monday to Sunday in UTC. Anyone in it can
          pass on its invitation.
        </dd>
      </dl>
    </>
  );
}
