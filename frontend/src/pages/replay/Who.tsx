import type { RecordedGameFragment } from "../../generated/api";
import { memberAddress } from "../../together/memberAddress";
import { Name } from "../../ui/Name";
import type { Both } from "./comparing";

type Game = Pick<RecordedGameFragment, "isYours" | "playerName" | "guestName" | "origin">;

function Guest({ name }: { name: string }) {
  return (
    <>
      <Name>{name}</Name> (guest)
    </>
  );
}

/** A game's player, within a sentence. */
export function Who({ game: { isYours, playerName, guestName } }: { game: Game }) {
  if (isYours) return <>you</>;
  if (!playerName) return guestName ? <Guest name={guestName} /> : <>a guest</>;
  return (
    <a href={memberAddress(playerName)}>
      <Name>{playerName}</Name>
    </a>
  );
}

const identity = ({ isYours, playerName, guestName, origin }: Game) =>
  origin === "FILE" ? origin : JSON.stringify([isYours, playerName, guestName]);

/** One of two games, by its player where that tells them apart. */
export function Side({ games, side }: { games: Both<Game>; side: 0 | 1 }) {
  const { isYours, playerName, guestName, origin } = games[side];
  if (identity(games[0]) === identity(games[1])) return <>{side ? "The other" : "This game"}</>;
  if (origin === "FILE") return <>The file</>;
  if (isYours) return <>You</>;
  if (playerName) return <Name>{playerName}</Name>;
  return guestName ? <Guest name={guestName} /> : <>A guest</>;
}
