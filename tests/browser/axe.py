"""Runs axe-core, the accessibility checker, on a page as it stands."""

from pathlib import Path

from playwright.async_api import Page

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# Text that is still fading in would be reported for its contrast, so animations are finished.
RUN = """async (options) => {
  const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
  const finishAnimations = () => document.getAnimations().filter(ends).forEach((a) => a.finish());
  finishAnimations();
  addEventListener("animationstart", finishAnimations);
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
  removeEventListener("animationstart", finishAnimations);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


async def axe_violations(page: Page, *, only_colours: bool = False) -> list[str]:
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text() + ";null")
    return await page.evaluate(RUN, {"runOnly": COLOUR_RULES} if only_colours else {})
