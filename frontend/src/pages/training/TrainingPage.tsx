import { useQuery } from "../../api/hooks";
import { TrainingProgressDocument } from "../../generated/api";
import { Async } from "../../ui/Async";
import { Page } from "../../ui/Page";
import { Advice } from "./Advice";
import { TechniqueList } from "./TechniqueList";
import { Weakest } from "./Weakest";
import "./training.css";

export default function TrainingPage() {
  const progress = useQuery(TrainingProgressDocument);
  return (
    <Page title="Training" lead="Put your own mistakes right, and practise one idea at a time.">
      <Async of={progress}>
        {({ training }) => (
          <>
            <div class="training-top">
              <Advice training={training} />
              {training?.weakest && <Weakest weakest={training.weakest} />}
            </div>
            <TechniqueList training={training} />
            <p class="muted">
              The <a href="/guide">strategy guide</a> teaches each of these, with worked examples.
            </p>
          </>
        )}
      </Async>
    </Page>
  );
}
