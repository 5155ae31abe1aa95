import { useState } from "preact/hooks";
import { useAction, useQuery } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { ProfileChoiceDocument, SetProfileDocument } from "../../generated/api";
import { Async, ErrorNotice } from "../../ui/Async";

export function ProfileChoice() {
  const saved = useQuery(ProfileChoiceDocument);
  const [pressed, setPressed] = useState<{ showsMore: boolean; over: typeof saved.data }>();
  const { run, busy, error } = useAction(async (showsMore: boolean) => {
    setPressed({ showsMore, over: saved.data });
    try {
      accepted((await request(SetProfileDocument, { showsMore })).setProfile);
    } catch (failure) {
      setPressed(undefined);
      throw failure;
    } finally {
      saved.reload();
    }
  });
  // A press is shown until the server has been asked again.
  const chosen = busy || pressed?.over === saved.data ? pressed?.showsMore : undefined;
  function choose(event: MouseEvent & { currentTarget: HTMLInputElement }) {
    if (busy) event.preventDefault();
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
            It adds the day you joined and, for each size and mode but the daily, your games played,
            games solved and best time. It never shows those games themselves, your groups or what
            you are playing.
          </p>
          <ErrorNotice error={error} />
        </div>
      )}
    </Async>
  );
}
