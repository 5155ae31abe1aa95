export function Offline() {
  return (
    <>
      <p>
        After one visit, Surefoot opens with no network, and your browser can install it as an app.
        “Play offline” then deals a no-guess board from a stock that is refilled while you are
        connected. This page, the <a href="/guide">guide</a> and the settings work too.
      </p>
      <p>
        An offline game waits for as long as you like, and can set this device's best time. Once you
        are back online, it is stored as practice and gets its review. It counts in no ranking.
      </p>
    </>
  );
}

export function Pasting() {
  return (
    <p>
      Paste a board from another program into <a href="/practice">Practice</a> to play it, or a
      position into <a href="/analyse">Analyse</a> to study it. You see how it was read first, and
      can say what each mark means. A file can be dropped there too.
    </p>
  );
}

export function ReplayFiles() {
  return (
    <p>
      Drop an AVF, RMV, MVF, EVF or RAWVF file on <a href="/records">Records</a> to get its replay
      and review. It is stored as practice, and counts in no record or ranking. A replay here can be
      downloaded as EVF or RAWVF.
    </p>
  );
}
