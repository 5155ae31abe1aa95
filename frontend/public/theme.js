// Blocks the first paint, so the wrong look never flashes. src/browser/theme.ts takes over from here.
{
  let look = matchMedia("(prefers-color-scheme: dark)").matches ? "night" : "day";
  try {
    const chosen = JSON.parse(localStorage.getItem("surefoot.look"));
    if (chosen === "day" || chosen === "night") look = chosen;
  } catch {
    // Storage is blocked or damaged: follow the system.
  }
  document.documentElement.dataset.theme = look;
}
