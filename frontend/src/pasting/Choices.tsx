import { useId } from "preact/hooks";
import { plural } from "../lib/format";
import { Preview } from "./Preview";
import type { Reading } from "./useReading";

interface Props {
  reading: Reading;
  onPick(text: string): void;
}

/** Each board that the text could be. None is picked for the player. */
export function Choices({ reading: { choices, board }, onPick }: Props) {
  const name = useId();
  return (
    <fieldset class="paste-choices">
      <legend>Which board do you mean?</legend>
      {choices.map((choice, index) => (
        <div key={choice.text} class="paste-choice">
          <label class="check">
            <input
              type="radio"
              name={name}
              required
              checked={choice === board}
              onChange={() => onPick(choice.text)}
            />
            <span class="small">
              {choice.description}{" "}
              {choice.mines !== null && <strong>{plural(choice.mines, "mine")}</strong>}
            </span>
          </label>
          <Preview board={choice} label={`Reading ${index + 1}`} />
        </div>
      ))}
    </fieldset>
  );
}
