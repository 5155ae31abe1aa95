/** Secrets that the server gives only once, kept on the device until their member has saved them. */

import { storedSignal } from "../browser/storage";

interface Secrets {
  recoveryCode?: string;
  apiToken?: string;
  apiTokenId?: string;
}

const kept = storedSignal<(Secrets & { owner: string }) | null>("unsaved", (stored) => {
  const isWhole = stored && Object.values(stored).every((each) => typeof each === "string");
  return isWhole ? (stored as { owner: string }) : null;
});

export function unsavedBy(owner: string | undefined): Secrets {
  return owner && kept.value?.owner === owner ? kept.value : {};
}

/** A secret given as undefined is forgotten. */
export function setUnsaved(owner: string, secrets: Secrets): void {
  kept.value = { ...unsavedBy(owner), ...secrets, owner };
}

export function forgetUnsavedUnlessOf(owner: string | undefined): void {
  if (kept.peek()?.owner !== owner) kept.value = null;
}
