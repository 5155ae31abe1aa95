import { connection } from "../api/socket";

/** Says whether what a subscription brings is up to date. */
export function LiveBadge() {
  return connection.value === "offline" ? (
    <span class="badge warn">Reconnecting</span>
  ) : (
    <span class="badge good">Live</span>
  );
}
