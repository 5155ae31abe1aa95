import { signal } from "@preact/signals";

const WIDEST_ON_A_PHONE = 16;

const narrowScreen = matchMedia("(max-width: 760px) and (orientation: portrait)");
const isNarrow = signal(narrowScreen.matches);
narrowScreen.addEventListener("change", (event) => {
  isNarrow.value = event.matches;
});

/** Whether a board of this shape should stand upright. The component follows the screen. */
export function useUpright(width: number, height: number): boolean {
  return isNarrow.value && width > height && width > WIDEST_ON_A_PHONE;
}
