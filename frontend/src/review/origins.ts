import type { Origin } from "../generated/api";

/** What an imported game is called, where another would have its mode. */
export const ORIGIN_LABELS: Record<Origin, string> = {
  FILE: "From a file",
  OFFLINE: "Played offline",
};
