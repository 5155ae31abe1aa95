import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { ApiError, accepted, connectionLost } from "../../api/operation";
import { checkSession } from "../../api/session";
import { ErrorNotice } from "../../ui/Async";
import { Icon } from "../../ui/Icon";
import { saveFile } from "../../ui/saveFile";

const EXPORT = "/export.json";
const FILE_NAME = "surefoot.json";

/** Fetched rather than linked to, since a browser keeps a refused download's reason to itself. */
async function fetchExport(): Promise<Blob> {
  try {
    const response = await fetch(EXPORT);
    if (response.ok) return await response.blob();
    if (response.status === 401) void checkSession();
    accepted(await response.json());
  } catch (error) {
    if (error instanceof ApiError) throw error;
  }
  throw connectionLost();
}

export function DownloadLink() {
  const [isSaved, setSaved] = useState(false);
  const { run, busy, error } = useAction(async () => {
    setSaved(false);
    saveFile(await fetchExport(), FILE_NAME);
    setSaved(true);
  });
  function download(event: MouseEvent) {
    event.preventDefault();
    if (event.detail < 2) run();
  }
  return (
    <>
      <a class="button" href={EXPORT} download={FILE_NAME} aria-disabled={busy} onClick={download}>
        <Icon name="download" />
        Download as JSON
      </a>
      <div class="download-outcome">
        <ErrorNotice error={error && { message: `Nothing was downloaded. ${error.message}` }} />
        {isSaved && (
          <p class="notice good" role="status">
            Your data is ready, as {FILE_NAME}.
          </p>
        )}
      </div>
    </>
  );
}
