import { tryToFetch } from "../loading/fetchCode";
import { filesNotice } from "../pages/play/Notices";
import { clearing, Dismissible } from "../ui/Dismissible";

async function importFiles(files: File[]): Promise<void> {
  const code = await tryToFetch(() => import("./FilesNotice"));
  if (code) return code.importDropped(files);
  filesNotice.value = (
    <Dismissible onDismiss={clearing(filesNotice)} tone="error">
      <p role="alert">Not imported. Drop it again when you are online, or reload the page.</p>
    </Dismissible>
  );
}

/** A file that is dropped anywhere is imported as a replay. Left to itself, the browser would leave. */
export function catchDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || !files.length) return;
    event.preventDefault();
    void importFiles(files);
  });
}
