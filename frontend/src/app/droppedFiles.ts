/** A file that is dropped anywhere is imported as a replay. Left to itself, the browser would leave. */
export function catchDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || !files.length) return;
    event.preventDefault();
    void import("./FilesNotice").then((code) => code.importDropped(files));
  });
}
