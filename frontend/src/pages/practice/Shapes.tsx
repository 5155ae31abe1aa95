import { useId } from "preact/hooks";
import { formatTime, plural } from "../../lib/format";
import { boardLike, customBoards, isSameShape, type Shape } from "../../play/device/customBoards";
import { ErrorNotice } from "../../ui/Async";
import { customDeal, useDeal } from "./useDeal";

const OFFERED: Shape[] = [
  { width: 30, height: 20, mines: 130, noGuess: true },
  { width: 9, height: 9, mines: 35, noGuess: true },
  { width: 16, height: 16, mines: 99, noGuess: true },
];
const MOST_REMEMBERED_SHOWN = 9;

/** Shapes to deal with one press: a few to start from, and those that this device has played. */
export function Shapes() {
  const titleId = useId();
  const deal = useDeal();
  const played = customBoards.value
    .filter((board) => !OFFERED.some((shape) => isSameShape(shape, board)))
    .slice(0, MOST_REMEMBERED_SHOWN);
  return (
    <section class="stack" aria-labelledby={titleId}>
      <h2 id={titleId}>Deal a shape</h2>
      <ul class="practice-shapes">
        {[...OFFERED, ...played].map((shape) => {
          const { width, height, mines, noGuess } = shape;
          const name = `${width} × ${height}, ${plural(mines, "mine")}${noGuess ? "" : ", classic"}`;
          const best = boardLike(shape)?.best;
          return (
            <li key={name}>
              <button
                type="button"
                class="button"
                aria-disabled={deal.busy}
                onClick={() => deal.run(customDeal(shape))}
              >
                {name}{" "}
                <span class="muted small">
                  {best ? `Best on this device: ${formatTime(best.ms)}` : "No best time yet"}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <ErrorNotice error={deal.error} />
    </section>
  );
}
