import "./keys.css";

const KEYS: [keys: string[], action: string][] = [
  [["←", "↑", "↓", "→"], "Move the cursor"],
  [["Home", "End"], "Go to either end of the row"],
  [["PgUp", "PgDn"], "Go to either end of the column"],
  [["Enter", "Space"], "Open a cell, or chord a number"],
  [["F"], "Place or remove a flag"],
  [["J"], "Jump to the next number with an undecided neighbour; with Shift, the previous"],
  [["A"], "Have a screen reader say what is around the cursor"],
  [["S"], "Have a screen reader say the mines left and the time"],
  [["R"], "In a match, have a screen reader say how your rivals are doing"],
  [["N", "F2"], "New game"],
  [["?"], "List these keys"],
];

export function KeyList() {
  return (
    <dl class="key-list">
      {KEYS.map(([keys, action]) => (
        <div key={action}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
