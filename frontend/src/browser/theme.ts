import { computed, effect } from "@preact/signals";
import { matchesMedia } from "./media";
import { oneOf, storedSignal } from "./storage";

export type LookChoice = "system" | "day" | "night";

const SYSTEM_IS_DARK = "(prefers-color-scheme: dark)";

export const lookChoice = storedSignal<LookChoice>("look", oneOf(["day", "night"], "system"));

export const look = computed(() => {
  if (lookChoice.value !== "system") return lookChoice.value;
  return matchesMedia(SYSTEM_IS_DARK) ? "night" : "day";
});

export function applyLook(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = look.value;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
