import { computed, effect } from "@preact/signals";
import { mediaSignal } from "../lib/media";
import { oneOf, storedSignal } from "../lib/storage";

export type LookChoice = "system" | "day" | "night";

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");

export const lookChoice = storedSignal<LookChoice>("look", oneOf(["day", "night"], "system"));

export const look = computed(() => {
  if (lookChoice.value !== "system") return lookChoice.value;
  return systemIsDark.value ? "night" : "day";
});

export function applyLook(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = look.value;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
