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
import { ensureLiveRegion } from "../browser/announce";
import { startNavigation } from "../browser/navigation";
import { watchForSleep } from "../browser/steadyTime";
import { followOtherTabs } from "../browser/storage";
import { applyLook } from "../browser/theme";
import { tellOfOutages } from "../play/table/outages";
import { tendTable } from "../play/table/tending";
import { ConfirmHost, declineOnLeaving } from "../ui/confirm";
import { catchDroppedFiles } from "./droppedFiles";
import { Header } from "./Header";
import { installWhenIdle } from "./installWhenIdle";
import { LastMatch } from "./LastMatch";
import { Router } from "./Router";

// No other module starts anything by being imported. Listeners run in the order of these calls, so
// the clock is put right before the table reads it, and a question closes before its page goes.
watchForSleep();
followOtherTabs();
ensureLiveRegion();
declineOnLeaving();
tendTable();
tellOfOutages();
applyLook();
startNavigation();
startSession();
watchForReturns();
followActivity();
catchDroppedFiles();
installWhenIdle();

render(
  <>
    <Header />
    <Router />
    <LastMatch />
    <ConfirmHost />
  </>,
  document.getElementById("app") as HTMLElement,
);
