import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { me } from "../api/session";
import { connection } from "../api/socket";
import { isKeptOnDevice } from "../browser/keptOnDevice";
import { address } from "../browser/navigation";
import { lazy } from "../loading/lazy";
import { AwayNotices } from "../pages/play/Notices";
import { offlineSince } from "../play/table/outages";
import { Failure } from "../ui/Async";
import { Page as Frame } from "../ui/Page";
import { matchRoute } from "./routes";
import { holdScrollAt, keepScrollInReach, revealWhenPresent } from "./scrolling";
import { guardSecondPresses } from "./secondPress";

const NeedsConnection = lazy(() => import("./NeedsConnection"));

export function Router() {
  const here = address.value;
  const { title, Page, params, needsServer } = matchRoute(here.path);
  const isKnown = me.value !== undefined;
  const isOffline = isKnown ? offlineSince.value !== null : connection.value === "offline";
  const isCutOff = needsServer && isOffline && isKeptOnDevice();
  // Until the server has said who is here, a page could only take a member for a visitor.
  const showsPage = isKnown || !isCutOff;
  const main = useRef<HTMLElement>(null);
  const shownTitle = useRef(title);
  const [crash, forgetCrash] = useErrorBoundary(reportError);

  useLayoutEffect(guardSecondPresses, []);
  useLayoutEffect(keepScrollInReach, []);
  useLayoutEffect(() => {
    const newPage = shownTitle.current !== title;
    shownTitle.current = title;
    document.title = `${title} · Surefoot`;
    if (crash) forgetCrash();
    if (!main.current) return;
    if (here.hash && here.arrival !== "pop") return revealWhenPresent(here.hash, main.current);
    if (here.arrival !== "link" && !newPage) return;
    if (here.arrival !== "pop") scrollTo(0, 0);
    if (!main.current.contains(document.activeElement)) main.current.focus({ preventScroll: true });
    // The browser restores the scroll at once, while the page is still too short for it.
    if (here.leftAtScroll) return holdScrollAt(here.leftAtScroll, main.current);
  }, [here]);

  return (
    <main id="main" ref={main} tabIndex={-1} aria-label={title}>
      {here.path !== "/" && <AwayNotices />}
      {isCutOff && <NeedsConnection title={title} isAbovePage={showsPage} />}
      {crash ? (
        <Frame title="A stumble" width="narrow">
          <Failure message="This page could not be shown." retry={() => location.reload()} />
        </Frame>
      ) : (
        showsPage && <Page params={params} />
      )}
    </main>
  );
}
