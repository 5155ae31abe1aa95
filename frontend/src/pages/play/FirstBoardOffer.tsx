import { me } from "../../api/session";
import { announce } from "../../browser/announce";
import { closeOffer, isNewcomer } from "../../play/device/newcomer";
import { focusBoard } from "./playBoard";
import "./offer.css";

function decline() {
  closeOffer();
  announce("The guided board stays in Help.");
  focusBoard();
}

/** It stands beside a board that can be played all the same. */
export function FirstBoardOffer() {
  if (me.value?.isMember || !isNewcomer()) return null;
  return (
    <aside class="play-offer" aria-label="New to Minesweeper?">
      <a href="/first-board">New here? Learn in a minute</a>
      <button type="button" class="button quiet small" onClick={decline}>
        No thanks
      </button>
    </aside>
  );
}
