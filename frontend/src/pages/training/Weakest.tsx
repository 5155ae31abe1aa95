import type { WeaknessFragment } from "../../generated/api";
import { ABOUT, lessonAddress, puzzlesAddress } from "../../training/techniques";
import { answersWords, gamesWords, TRENDS } from "./words";

const ROWS = { Games: gamesWords, Puzzles: answersWords };

/** The technique that costs the player most, lately and before that. */
export function Weakest({ weakest }: { weakest: WeaknessFragment }) {
  const { technique, trend, recent, earlier } = weakest;
  const hasPast = earlier.games + earlier.answers > 0;
  return (
    <section class="training-weakest card" aria-labelledby="weakest">
      <h2 id="weakest">Your weakest technique</h2>
      <p class="row">
        <b>{ABOUT[technique].name}</b>
        <span class={`badge ${TRENDS[trend].tone}`}>{TRENDS[trend].label}</span>
      </p>
      <table class="table small">
        <thead>
          <tr>
            <td />
            {hasPast && <th scope="col">Before</th>}
            <th scope="col">Lately</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([name, wordsFor]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {hasPast && <td>{wordsFor(earlier)}</td>}
              <td>{wordsFor(recent)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="row small">
        <a href={puzzlesAddress(technique)}>Its puzzles</a>
        <a href={lessonAddress(technique)}>Its lesson</a>
      </p>
    </section>
  );
}
