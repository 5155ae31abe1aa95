import type { RecordsQuery } from "../../generated/api";
import { plural } from "../../lib/format";
import { Changing } from "../../ui/Changing";
import { Stats } from "../../ui/Stats";
import { formatShare } from "./measures";

type Me = NonNullable<RecordsQuery["me"]>;

function Streak({ current, longest }: Me["record"]["winStreak"]) {
  return (
    <>
      <Changing>{String(current)}</Changing>{" "}
      <span class="streak-longest muted small">
        <Changing>{`longest ${longest}`}</Changing>
      </span>
    </>
  );
}

export function Progress({ record, gamesWaiting }: Pick<Me, "record" | "gamesWaiting">) {
  return (
    <section class="card stack record-progress" aria-label="Progress">
      <div class="row spread">
        <Stats
          figures={{
            "Share solved": formatShare(record.shareSolved),
            "Wins in a row": <Streak {...record.winStreak} />,
            "Clean wins in a row": <Streak {...record.cleanStreak} />,
          }}
        />
        <a class="button" href="/training">
          Train on your mistakes
        </a>
      </div>
      <p class="muted small">
        A win is clean if you opened only cells that could be proved safe, and lucky if you guessed.{" "}
        <Changing>
          {gamesWaiting
            ? `Still looking through about ${plural(gamesWaiting, "game")}, so the streaks may change.`
            : ""}
        </Changing>
      </p>
    </section>
  );
}
