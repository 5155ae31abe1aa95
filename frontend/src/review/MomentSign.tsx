import { Icon } from "../ui/Icon";
import type { Moment } from "./moments";
import "./moments.css";

/** Each kind of moment has its own picture and outline, as well as its own colour. */
export function MomentSign({ moment: { kind, isFatal } }: { moment: Moment }) {
  const picture = { GUESS: "?", WRONG_FLAG: <Icon name="flag" />, PAUSE: <Icon name="pause" /> };
  return (
    <span class="moment-sign" data-kind={isFatal ? "FATAL" : kind} aria-hidden="true">
      {isFatal ? <Icon name="close" /> : picture[kind]}
    </span>
  );
}
