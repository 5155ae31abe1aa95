import { computed, effect, signal } from "@preact/signals";
import { oneOf, storedSignal } from "../lib/storage";

export type LookChoice = "system" | "day" | "night";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(prefersDark.matches);

export const lookChoice = storedSignal<LookChoice>("look", oneOf(["day", "night"], "system"));

export const look = computed(() => {
  if (lookChoice.value !== "system") return lookChoice.value;
  return systemIsDark.value ? "night" : "day";
});

export function applyLook(): void {
  prefersDark.addEventListener("change", (event) => {
    systemIsDark.value = event.matches;
  });
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = look.value;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
