import { type Point, placeWords } from "../../board";
import { plural } from "../../lib/format";
import { formatChance } from "../../review/chances";
import { listPlaces } from "../../review/steps";
import { Icon } from "../../ui/Icon";
import type { Analysis } from "./analysis";
import { bestGuesses } from "./bestGuesses";

interface Props {
  analysis: Analysis;
  upright: boolean;
  onAsk(cell: Point): void;
}

/** What is certain in the position; or, if nothing is safe, the best guess. */
export function Findings({ analysis, upright, onAsk }: Props) {
  const { safe, mines, easiest } = analysis;
  if (!easiest) {
    return (
      <p>
        <strong>No cell is certainly safe.</strong> {bestGuessWords(analysis)}
      </p>
    );
  }
  return (
    <>
      <p>
        <strong>
          {plural(safe.length, "safe cell")} and {plural(mines.length, "certain mine")}.
        </strong>{" "}
        Ask about any of them to see why.
        <span class="visually-hidden"> Safe: {listPlaces(safe, upright)}.</span>
      </p>
      <button type="button" class="button primary" onClick={() => onAsk(easiest.cell)}>
        <Icon name="bulb" />
        Show the easiest
      </button>
    </>
  );
}

function bestGuessWords(analysis: Analysis): string {
  const [best, ...equals] = bestGuesses(analysis);
  if (!best) return "Only mines are left, so the board is solved.";
  // The place is that in the text, which has lines to count by, however the board is turned.
  const place = placeWords(best, false);
  const ties = equals.length ? ` It ties with ${plural(equals.length, "other cell")}.` : "";
  return `The lowest chance of a mine is ${formatChance(best.chance)}, at the ringed cell (${place}).${ties}`;
}
