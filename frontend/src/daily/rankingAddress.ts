import type { Size } from "../generated/api";

export function rankingAddress(size: Size, day?: string | null, unmarkedOnly = false): string {
  return `/best/${size.toLowerCase()}${day ? `/${day}` : ""}${unmarkedOnly ? "?unmarked" : ""}`;
}
