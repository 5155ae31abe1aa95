import { KeyList } from "../../ui/KeyList";
import { TableHead } from "../../ui/TableHead";

const CONTROLS = [
  ["Open", "Click", "Tap"],
  ["Flag", "Right click, or Ctrl and click", "Press and hold"],
  [
    "Chord",
    "Click a number with the left button, the middle one, or left and right together",
    "Tap a number",
  ],
];

export function Controls() {
  return (
    <>
      <table class="table">
        <TableHead start={["To", "Mouse", "Touch"]} end={[]} />
        <tbody>
          {CONTROLS.map(([action, mouse, touch]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{mouse}</td>
              <td>{touch}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        A <b>chord</b> opens all the cells around a number at once, provided that the number has
        just as many flags beside it. It trusts your flags, so a wrong one sets off a mine.
      </p>
      <p>
        While the <b>Flag</b> button is down, a click or tap on a hidden cell flags it instead of
        opening it. It stays down until you press it again. To take back a press, slide the mouse
        off the board, or your finger a little way, before you let go. The{" "}
        <a href="/settings">settings</a> adjust the long press and the size of the cells, and offer
        pencil marks, dimmed numbers and keys that follow the mouse.
      </p>
      <h3>Keyboard and screen reader</h3>
      <p>
        The board is a single tab stop. Each cell says what it shows and where it is, and each move
        says what it did.
      </p>
      <KeyList />
    </>
  );
}
