/** The size that a visitor chose is in the address, so that it outlasts signing up or in. */

import { address } from "../../browser/navigation";
import type { Size } from "../../generated/api";
import { SIZES } from "../../lib/labels";

export const todayAddress = (size: Size | undefined) =>
  size ? `/today?size=${size.toLowerCase()}` : "/today";

export const chosenSize = () =>
  SIZES.find((size) => size.toLowerCase() === address.value.query.get("size"));
