// The shared styles come first, so that each feature's own can refine them.
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/surfaces.css";
import "./layout.css";

import { render } from "preact";
import { followActivity } from "../api/activity";
import { watchForReturns } from "../api/freshness";
import { startSession } from "../api/session";
import { ConfirmHost } from "../ui/confirm";
import { Header } from "./Header";
import { startNavigation } from "./navigation";
import { Router } from "./Router";
import { applyLook } from "./theme";

applyLook();
startNavigation();
startSession();
watchForReturns();
followActivity();

render(
  <>
    <Header />
    <Router />
    <ConfirmHost />
  </>,
  document.getElementById("app") as HTMLElement,
);
