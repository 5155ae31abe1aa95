export function Offline() {
  return (
    <>
      <p>
        After one visit, Surefoot opens with no network, and your browser can install it as an app.
        “Play offline” then deals a no-guess board from a stock that is refilled while you are
        connected. This page, the <a href="/guide">guide</a> and the settings work too.
      </p>
      <p>
        An offline game waits for as long as you like: its clock stops while Surefoot is closed or
        out of sight. A win can set this device's best. Back online, each finished game goes to your
        Records as practice, with its review. Hints, other modes and grades need a connection.
      </p>
    </>
  );
}

export function Pasting() {
  return (
    <p>
      <a href="/practice">Practice</a> and <a href="/analyse">Analyse</a> take a board as other
      programs write it: paste its text or link, or drop its file. You see the board as it was read
      first, and can say what each mark means. “Copy the layout” in a review keeps the opening, so a
      no-guess board starts without a guess when it is pasted back.
    </p>
  );
}

export function ReplayFiles() {
  return (
    <p>
      Drop a replay from Arbiter, Viennasweeper, Minesweeper Clone or Metasweeper on any page, or
      choose files under <a href="/practice#replay-files">Practice</a>. Each game gets its replay
      and review, and joins your history as practice. It counts in no record. Under a replay you can
      download the game as EVF or RAWVF, once nobody else may still play its board.
    </p>
  );
}
