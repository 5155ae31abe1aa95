import { GRADE_LABELS, MODE_LABELS, SIZE_LABELS, SIZE_SHAPES, SIZES } from "../../lib/labels";
import { TableHead } from "../../ui/TableHead";
import { Diagram } from "./Diagram";

export function Aim() {
  return (
    <>
      <p>
        Some of the cells hide mines. Open every cell that does not, and you have won. Open a mine,
        and the game is over.
      </p>
      <Diagram label="A mine and the eight cells around it" rows={["0000", "0111", "01F1", "0111"]}>
        A number counts the mines in the eight cells around it. Every 1 here touches the same mine,
        which has been flagged. A blank cell touches none, so its neighbours open by themselves.
      </Diagram>
      <p>
        Flags are only your notes: you can win without one, and nothing checks that they are right.
        The counter on the left shows the mines less your flags.
      </p>
      <Diagram
        label="A lost game"
        rows={["1X2*", "112.", "00W."]}
        solution={["1*2*", "1121", "0000"]}
      >
        When a game ends unsolved you see everything: the mine that went off, the other mines, any
        wrong flag crossed out, and the numbers you never reached.
      </Diagram>
    </>
  );
}

export function Sizes() {
  return (
    <>
      <table class="table">
        <TableHead start={["Size", "Cells", "Mines"]} end={[]} />
        <tbody>
          {SIZES.map((size) => (
            <tr key={size}>
              <th scope="row">{SIZE_LABELS[size]}</th>
              <td>
                {SIZE_SHAPES[size].width} × {SIZE_SHAPES[size].height}
              </td>
              <td>{SIZE_SHAPES[size].mines}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        On an upright phone or tablet, Expert stands on end to fit. You can turn it in mid-game.
      </p>
    </>
  );
}

export function Modes() {
  return (
    <dl class="help-terms">
      <dt>{MODE_LABELS.FREE}</dt>
      <dd>
        The board comes with an opening cleared and the clock running. It has been checked: from
        there, reasoning alone will finish it.
      </dd>
      <dt>{MODE_LABELS.FIRST_DIG}</dt>
      <dd>
        The same promise, but you choose where to begin. The mines are laid after your first dig,
        clear of that cell and its neighbours.
      </dd>
      <dt>{MODE_LABELS.CLASSIC}</dt>
      <dd>A safe first dig, then a board that nobody has checked. It may come down to luck.</dd>
      <dt>{MODE_LABELS.PRACTICE}</dt>
      <dd>
        <a href="/practice">Custom and pasted boards</a>, retries, and any game in which you took a
        hint. Practice stays out of your record. Only a custom board sets a best time, which this
        device keeps for its shape.
      </dd>
    </dl>
  );
}

export function Grades() {
  return (
    <>
      <p>
        A {MODE_LABELS.FREE} board comes in four grades, which you choose under its size and mode.
        None ever needs a guess, and each has its own record and best times.
      </p>
      <dl class="help-terms">
        <dt>{GRADE_LABELS.GENTLE}</dt>
        <dd>One number at a time clears it. A good place to begin.</dd>
        <dt>{GRADE_LABELS.STANDARD}</dt>
        <dd>
          You may have to compare two numbers, or glance at the mine counter at the very end.{" "}
          {MODE_LABELS.FIRST_DIG} and today's deal are always of this grade.
        </dd>
        <dt>{GRADE_LABELS.TOUGH}</dt>
        <dd>
          At one point, that is not enough. To go on you must{" "}
          <a href="/guide#supposing">weigh several numbers together</a>, or{" "}
          <a href="/guide#counting">count the mines that are left</a>.
        </dd>
        <dt>{GRADE_LABELS.FIENDISH}</dt>
        <dd>The same happens at least twice, however much you work out each time.</dd>
      </dl>
    </>
  );
}

export function FirstTips() {
  return (
    <>
      <Diagram
        label="A 1 with one hidden neighbour"
        rows={["0000", "0111", "01..", "01.."]}
        marks={[
          { x: 1, y: 1, tone: "clue" },
          { x: 2, y: 2, tone: "mine" },
        ]}
      >
        <b>Start at the corners.</b> The ringed 1 touches only one hidden cell, so that is its mine.
      </Diagram>
      <Diagram
        label="A 1 whose mine is known"
        rows={["0000", "0111", "01F.", "01.."]}
        marks={[
          { x: 2, y: 1, tone: "clue" },
          { x: 3, y: 2, tone: "safe" },
        ]}
      >
        <b>Then look next door.</b> This 1 has its mine already, so any other cell it touches is
        safe. Chord the 1 to open it.
      </Diagram>
      <p>
        Stuck? On a no-guess board there is always a safe cell, though it may be on the far side of
        the board. Near the end, check the counter too. The <a href="/guide">strategy guide</a>{" "}
        teaches the patterns, and after a loss Surefoot shows the reasoning you missed.
      </p>
    </>
  );
}
