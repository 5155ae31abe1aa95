/** What each mode means. `make schema` copies the table from `engine/modes.py`. */

import type { Mode } from "../generated/api";
import TRAITS from "./traits.json";

/** A newer server may have a mode that this page has not heard of. */
export const traitsOf = (mode: Mode) => TRAITS[mode] ?? TRAITS.FREE;

/** The modes that have best times, with the ranked ones first. */
export const TIMED_MODES = (Object.keys(TRAITS) as Mode[])
  .filter((mode) => traitsOf(mode).inTotals)
  .sort((one, other) => Number(traitsOf(other).isRanked) - Number(traitsOf(one).isRanked));
