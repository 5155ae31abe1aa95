/** The board with no app around it, for the tests of gestures: `?layout=*..,...`. */

import "../src/styles/tokens.css";
import "../src/styles/base.css";
import "./page.css";

import { render } from "preact";
import { Board } from "../src/board";
import { ensureLiveRegion } from "../src/browser/announce";
import { boardPreferences } from "../src/play/device/preferences";
import { FollowedGame } from "../src/play/following/followedGame";
import { LayoutSource } from "./layoutSource";

const layout = new URLSearchParams(location.search).get("layout") ?? "";
const source = new LayoutSource(layout.split(","));
const followed = new FollowedGame(source.game, source);

Object.assign(window, { movesReceived: source.received });
ensureLiveRegion();
render(
  <>
    <button type="button">Before</button>
    <Board
      {...boardPreferences()}
      label="Minefield"
      rows={source.game.rows}
      changing={followed.picture}
      onMove={(move) => followed.play(move)}
    />
    <button type="button">After</button>
  </>,
  document.querySelector("main") as HTMLElement,
);
