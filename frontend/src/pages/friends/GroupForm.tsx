import { useMemo } from "preact/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { navigate } from "../../browser/navigation";
import { CreateGroupDocument } from "../../generated/api";
import { newKey } from "../../lib/newKey";
import { GroupNameField } from "../../together/GroupNameField";
import { groupAddress } from "../../together/groupAddress";
import { Form } from "../../ui/Form";

/** Makes a group and goes to it. */
export function GroupForm() {
  // The same name, sent again after a lost answer, finds the group that it made.
  const keys = useMemo(() => new Map<string, string>(), []);
  async function create({ name }: { name: string }) {
    const key = keys.get(name) ?? newKey();
    keys.set(name, key);
    const { group } = accepted((await request(CreateGroupDocument, { name, key })).createGroup);
    keys.delete(name);
    if (group) navigate(groupAddress(group.id));
  }
  return (
    <Form action="Make the group" onSubmit={create}>
      <GroupNameField />
    </Form>
  );
}
