import { Page } from "../../ui/Page";
import { CustomBoard } from "./CustomBoard";
import { PastedBoard } from "./PastedBoard";
import "./practice.css";

export default function PracticePage() {
  return (
    <Page
      title="Practice"
      lead="Boards of your own. They stay out of your record and your best times, so take all the hints you like."
    >
      <div class="practice-cards">
        <CustomBoard />
        <PastedBoard />
      </div>
      <p class="muted">
        Stuck on a position? <a href="/analyse">Analyse it</a>. To learn the patterns, try the
        drills in the <a href="/guide">strategy guide</a>.
      </p>
    </Page>
  );
}
