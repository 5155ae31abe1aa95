import { mediaSignal } from "../lib/media";

const WIDEST_ON_A_PHONE = 16;

const isPortrait = mediaSignal("(orientation: portrait)");

/** Whether a board of this shape should stand upright. The component follows the screen. */
export function useUpright(width: number, height: number): boolean {
  return isPortrait.value && width > height && width > WIDEST_ON_A_PHONE;
}
