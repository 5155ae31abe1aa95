import { Empty } from "./Async";
import { Page } from "./Page";

export function NotFoundPage() {
  return (
    <Page title="Off the map" width="narrow">
      <div class="card">
        <Empty>
          <p>There is no page at this address.</p>
          <a class="button primary" href="/">
            Back to the board
          </a>
        </Empty>
      </div>
    </Page>
  );
}
