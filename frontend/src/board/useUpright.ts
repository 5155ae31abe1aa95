import { matchesMedia } from "../browser/media";

const WIDEST_ON_A_PHONE = 16;
const PORTRAIT = "(orientation: portrait)";

/** Whether a board of this shape should stand upright. The component follows the screen. */
export function useUpright(width: number, height: number): boolean {
  return matchesMedia(PORTRAIT) && width > height && width > WIDEST_ON_A_PHONE;
}
