import { Fragment } from "preact";

const DEFINITIONS = {
  "3BV":
    "The fewest clicks that clear the board with no flags: one for each opening, and one for each number that no opening uncovers. It measures how much work a board is.",
  "3BV solved":
    "How much of that work you did. Whatever was already open at the deal is not counted as yours, so a win solves the 3BV less that part.",
  "3BV a second":
    "3BV solved, divided by your time. It compares speed across easy and hard boards.",
  Clicks:
    "Every open, flag click and chord that you made, whether or not it did anything. Taking a flag off is a flag click too.",
  Wasted:
    "Clicks that changed nothing, such as a chord on a number with too few flags. They are not moves, but they do lower your efficiency.",
  Efficiency:
    "3BV solved, divided by your clicks. With no flags 100% is perfect. One chord can do the work of several clicks, so well-chosen flags can take you past it.",
};

export function Figures() {
  return (
    <>
      <p>After each game, the review gives the measures that speed players use.</p>
      <dl class="help-terms">
        {Object.entries(DEFINITIONS).map(([name, definition]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{definition}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
