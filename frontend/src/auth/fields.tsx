import "./auth.css";

import { useState } from "preact/hooks";
import { Changing } from "../ui/Changing";
import { Field } from "../ui/Field";
import { VERBATIM } from "../ui/verbatim";

export function NameField({ hint }: { hint?: string }) {
  return (
    <Field
      label="Name"
      name="name"
      hint={hint}
      dir="auto"
      autocomplete="username"
      {...VERBATIM}
      required
    />
  );
}

interface PasswordProps {
  label?: string;
  name?: string;
  /** Whether the member is choosing this password, rather than giving one they have. */
  isNew?: boolean;
}

export function PasswordField({ label = "Password", name = "password", isNew }: PasswordProps) {
  const [shown, setShown] = useState(false);
  return (
    <div class="password-field">
      <Field
        label={label}
        name={name}
        type={shown ? "text" : "password"}
        hint={isNew ? "At least 8 characters. A few words in a row work well." : undefined}
        autocomplete={isNew ? "new-password" : "current-password"}
        {...VERBATIM}
        required
      />
      <button type="button" class="button quiet small" onClick={() => setShown(!shown)}>
        <Changing>{shown ? "Hide" : "Show"}</Changing>
        <span class="visually-hidden"> {label.toLowerCase()}</span>
      </button>
    </div>
  );
}
