import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { announce } from "../../browser/announce";
import { RenameGroupDocument } from "../../generated/api";
import { GroupNameField } from "../../together/GroupNameField";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";
import { Disclosure } from "../../ui/Disclosure";
import { Form } from "../../ui/Form";
import { type Change, deleteGroup, handOver, leave, remove, replaceInvite } from "./changes";
import type { Group } from "./liveGroup";

interface Props {
  group: Group;
  run(change: Change): void;
}

function Rename({ group }: { group: Group }) {
  const rename = async ({ name }: { name: string }) =>
    accepted((await request(RenameGroupDocument, { group: group.id, name })).change);
  return (
    <Form action="Rename" done="The group is renamed." onSubmit={rename}>
      <GroupNameField present={group.name} />
    </Form>
  );
}

function OneMember({ group, run }: Props) {
  const [chosenId, choose] = useState("");
  const id = useId();
  const others = group.members
    .flatMap(({ member, isOwner }) => (isOwner ? [] : [member]))
    .sort((a, b) => a.name.localeCompare(b.name));
  if (!others.length) return null;
  const chosen = others.find((member) => member.id === chosenId);
  const button = (label: string, change: typeof remove) => (
    <button
      type="button"
      class="button"
      aria-disabled={!chosen}
      onClick={() => chosen && run(() => change(group, chosen))}
    >
      {label}
    </button>
  );
  return (
    <div class="stack">
      <div class="field">
        <label for={id}>Member</label>
        <select
          id={id}
          class="input"
          value={chosen?.id ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">Choose…</option>
          {others.map((member) => (
            <option key={member.id} value={member.id} translate={false}>
              {member.name}
            </option>
          ))}
        </select>
      </div>
      <div class="row fill">
        {button("Remove from the group…", remove)}
        {button("Hand the group over…", handOver)}
      </div>
    </div>
  );
}

/** What the owner can change, and the way out for anyone. */
export function GroupSettings({ group, isOwner }: { group: Group; isOwner: boolean }) {
  const [outcome, setOutcome] = useState<string | null>(null);
  const { run, error } = useAction(async (change: Change) => {
    setOutcome(null);
    const said = await change();
    setOutcome(said);
    // The button, or the whole page, may be gone by now.
    if (said) announce(said);
  });
  // A handover or a removal can take away the button that had the focus.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome && document.activeElement === document.body) card.current?.focus();
  }, [outcome, isOwner, group.members.length]);
  const button = (label: string, change: Change, className = "button") => (
    <button type="button" class={className} onClick={() => run(change)}>
      {label}
    </button>
  );
  return (
    <Disclosure label="Group settings">
      <div ref={card} class="card stack group-settings" tabIndex={-1}>
        {isOwner && <Rename group={group} />}
        {isOwner && <OneMember group={group} run={run} />}
        <div class="row fill">
          {isOwner && button("Replace the invitation…", () => replaceInvite(group))}
          {button("Leave the group…", () => leave(group, isOwner))}
          {isOwner && button("Delete the group…", () => deleteGroup(group), "button danger")}
        </div>
        <ErrorNotice error={error} />
        {outcome && (
          <p class="notice good">
            <Changing>{outcome}</Changing>
          </p>
        )}
      </div>
    </Disclosure>
  );
}
