import { ReplayFilesCard } from "../../importing/ReplayFilesCard";
import { Page } from "../../ui/Page";
import { CustomBoard } from "./CustomBoard";
import { PastedBoard } from "./PastedBoard";
import { Shapes } from "./Shapes";
import "./practice.css";

export default function PracticePage() {
  return (
    <Page
      title="Practice"
      lead="Boards of your own. They stay out of your record, so take all the hints you like. A win with no hint sets this device's best for its shape."
    >
      <Shapes />
      <div class="practice-cards">
        <CustomBoard />
        <PastedBoard />
        <ReplayFilesCard />
      </div>
      <p class="muted">
        Stuck on a position? <a href="/analyse">Analyse it</a>. To learn the patterns, read the{" "}
        <a href="/guide">strategy guide</a> and solve puzzles in <a href="/training">Training</a>.
      </p>
    </Page>
  );
}
