/** CodeMirror leaves its inputs unnamed, and its scrolling panes out of the keyboard's reach. */
export function mendEditorsIn(root: HTMLElement): void {
  new MutationObserver(() => {
    for (const input of root.querySelectorAll(".CodeMirror textarea:not([aria-label])")) {
      const pane = input.closest("section[aria-label]")?.getAttribute("aria-label");
      input.setAttribute(
        "aria-label",
        pane === "Query Editor" || pane === "Result Window" ? pane : "Variables or headers",
      );
      input
        .closest(".CodeMirror")
        ?.querySelector(".CodeMirror-scroll")
        ?.setAttribute("tabindex", "0");
    }
  }).observe(root, { childList: true, subtree: true });
}
