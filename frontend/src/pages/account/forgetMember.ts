/** What the device forgets when a member signs out. Its settings and best times stay. */

import { readStored, replaceStored } from "../../browser/storage";

const OF_THE_MEMBER = [
  ...["last-game", "last-result", "mines-shown", "notes"],
  ...["unsent-moves", "unsent-answers", "unsent-drills"],
];
/** These name the games that set their times, and a game's id leads to its replay and its player. */
const NAMING_GAMES = ["best-times", "custom-boards"];

const withoutGameIds = (stored: unknown) =>
  stored && JSON.parse(JSON.stringify(stored), (key, value) => (key.endsWith("Id") ? "" : value));

export function forgetMember(): void {
  for (const key of OF_THE_MEMBER) replaceStored(key, null);
  for (const key of NAMING_GAMES) replaceStored(key, readStored(key, withoutGameIds) ?? null);
}
