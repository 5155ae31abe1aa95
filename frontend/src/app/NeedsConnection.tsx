import { isPlaying } from "../play/table/table";
import { Empty } from "../ui/Async";
import { Page } from "../ui/Page";

interface Props {
  title: string;
  /** The page is on the screen already, and stays there with whatever was typed into it. */
  isAbovePage: boolean;
}

/** What a page that lives on the server says while the server is out of reach. */
export default function NeedsConnection({ title, isAbovePage }: Props) {
  const [href, label] = isPlaying.value
    ? ["/", "Back to your game"]
    : ["/?offline", "Play offline"];
  if (isAbovePage) {
    return (
      <div class="play-notices away">
        <p class="notice warn" role="status">
          This page needs a connection. <a href={href}>{label}</a>
        </p>
      </div>
    );
  }
  return (
    <Page title={title} width="narrow">
      <Empty>
        <p role="status">This page needs a connection. It will open as soon as there is one.</p>
        <a class="button primary" href={href}>
          {label}
        </a>
        <p>
          <a href="/help">How to play</a> and the <a href="/guide">guide</a> work offline too.
        </p>
      </Empty>
    </Page>
  );
}
