import { Name } from "../ui/Name";
import { memberAddress } from "./memberAddress";

interface Props {
  name: string;
  isGuest?: boolean;
  isYours?: boolean;
}

/** A member's name leads to their profile. A guest's is only what they said it is, and says so. */
export function PlayerName({ name, isGuest, isYours }: Props) {
  return (
    <>
      {isGuest ? (
        <>
          <Name>{name}</Name> <span class="badge">Guest</span>
        </>
      ) : (
        <a href={memberAddress(name)}>
          <Name>{name}</Name>
        </a>
      )}{" "}
      {isYours && <span class="badge you">You</span>}
    </>
  );
}
