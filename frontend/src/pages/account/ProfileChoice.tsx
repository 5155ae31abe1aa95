import { useEffect, useState } from "preact/hooks";
import { useAction, useQuery } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { ProfileChoiceDocument, SetProfileDocument } from "../../generated/api";
import { Async, ErrorNotice } from "../../ui/Async";

export function ProfileChoice() {
  const saved = useQuery(ProfileChoiceDocument);
  // Shown from the press until the server has been asked again.
  const [chosen, setChosen] = useState<boolean>();
  useEffect(() => setChosen(undefined), [saved.data]);
  const { run, error } = useAction(async (showsMore: boolean) => {
    setChosen(showsMore);
    try {
      accepted((await request(SetProfileDocument, { showsMore })).setProfile);
    } catch (failure) {
      setChosen(undefined);
      throw failure;
    } finally {
      saved.reload();
    }
  });
  function choose(event: MouseEvent & { currentTarget: HTMLInputElement }) {
    if (chosen !== undefined) event.preventDefault();
    else run(event.currentTarget.checked);
  }
  return (
    <Async of={saved}>
      {({ me }) => (
        <div class="stack">
          <label class="check">
            <input type="checkbox" checked={chosen ?? me?.profileShowsMore} onClick={choose} />
            Show more on my profile
          </label>
          <p class="muted small">
            It adds the day you joined and, for each size and mode, your games played, games solved
            and best time. It never shows those games themselves, your groups or what you are
            playing.
          </p>
          <ErrorNotice error={error} />
        </div>
      )}
    </Async>
  );
}
