import { CARD_ADDRESS } from "../../importing/card";

export function FilesOffer() {
  return (
    <p class="muted small">
      Have games from another program? <a href={CARD_ADDRESS}>Review a replay file</a>.
    </p>
  );
}
