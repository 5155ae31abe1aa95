import type { Revive } from "./storage";

/** Reads a stored form. A field that is missing or damaged starts afresh. */
export function textsLike<Name extends string>(
  fresh: Record<Name, string>,
): Revive<Record<Name, string>> {
  return (stored) => {
    const form = { ...fresh };
    for (const name in fresh) {
      const text = (stored as Record<string, unknown> | undefined)?.[name];
      if (typeof text === "string") form[name] = text;
    }
    return form;
  };
}
