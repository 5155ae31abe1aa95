import "./matches.css";

import { useId, useMemo, useState } from "preact/hooks";
import { me } from "../api/session";
import { navigate } from "../browser/navigation";
import type { Admits, Grade, Size } from "../generated/api";
import { GRADE_MEANINGS, GRADE_OPTIONS, SIZE_OPTIONS } from "../lib/labels";
import { newKey } from "../lib/newKey";
import { lastSize } from "../play/device/preferences";
import { Changing } from "../ui/Changing";
import { Disclosure } from "../ui/Disclosure";
import { Form } from "../ui/Form";
import { Segmented } from "../ui/Segmented";
import { matchAddress } from "./matchAddress";
import { takePlace } from "./matchEntering";
import { makeMatch } from "./matchMaking";

type Openness = Exclude<Admits, "GROUP">;

const ADMITS_OPTIONS = [
  { value: "ANYONE", label: "Anyone with the link" },
  { value: "MEMBERS", label: "Members only" },
] as const;

const ADMITS_MEANINGS: Record<Openness, string> = {
  ANYONE: "No sign-up, so someone could look at the board under another name first.",
  MEMBERS: "Players must sign in, which makes a look under another name harder.",
};

/** Makes a match and goes to it. With the id of a `group`, the match is for that group alone. */
export default function MatchForm({ group }: { group?: string }) {
  const [size, setSize] = useState<Size>(lastSize.peek());
  const [grade, setGrade] = useState<Grade>("STANDARD");
  const [open, setOpen] = useState<Openness>("ANYONE");
  const [lobby, setLobby] = useState(false);
  const admits: Admits = group ? "GROUP" : open;
  // The same wish, sent again after a lost answer, finds the match that it made.
  const key = useMemo(newKey, [size, grade, admits, group, lobby]);
  const raceHint = useId();

  async function make() {
    const page = location.pathname;
    const id = await makeMatch({ size, grade, admits, group, lobby, key });
    // A guest is asked for a name first.
    if (id && lobby && me.peek()?.isMember) await takePlace(id, null);
    if (id && location.pathname === page) navigate(matchAddress(id));
  }

  return (
    <Form action={lobby ? "Open the lobby" : "Make the match"} onSubmit={make}>
      <Segmented<Size> label="Size" options={SIZE_OPTIONS} value={size} onChange={setSize} />
      <div>
        <label class="check">
          <input
            type="checkbox"
            checked={lobby}
            aria-describedby={raceHint}
            onChange={({ currentTarget }) => setLobby(currentTarget.checked)}
          />
          Race: hold it in a lobby
        </label>
        <p id={raceHint} class="muted small">
          <Changing>
            {lobby
              ? "Everyone starts together, when you say."
              : "Without it, each plays when they like."}
          </Changing>
        </p>
      </div>
      <Disclosure label="More options">
        <div class="match-option">
          <Segmented<Grade>
            label="Grade"
            options={GRADE_OPTIONS}
            value={grade}
            onChange={setGrade}
          />
          <p class="muted small">
            <Changing>{GRADE_MEANINGS[grade]}</Changing>
          </p>
        </div>
        {/* A guest could not play in a match for members. */}
        {!group && me.value?.isMember && (
          <div class="match-option">
            <Segmented<Openness>
              label="Who may play"
              options={ADMITS_OPTIONS}
              value={open}
              onChange={setOpen}
            />
            <p class="muted small">
              <Changing>{ADMITS_MEANINGS[open]}</Changing>
            </p>
          </div>
        )}
      </Disclosure>
    </Form>
  );
}
