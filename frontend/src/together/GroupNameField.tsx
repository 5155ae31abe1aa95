import { Field } from "../ui/Field";

export function GroupNameField({ present }: { present?: string }) {
  return (
    <Field
      label="Group name"
      name="name"
      hint="2 to 24 characters. Whoever has the invitation sees it."
      defaultValue={present}
      dir="auto"
      autocomplete="off"
      required
    />
  );
}
