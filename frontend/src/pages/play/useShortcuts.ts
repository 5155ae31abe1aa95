import { useLayoutEffect } from "preact/hooks";
import { hasModifier, isSpokenFor, nameOf } from "../../board";
import { rivalsVoice, sayStatus, startOver } from "./commands";
import { focusBoard } from "./playBoard";

const BOARD_KEYS = /^(arrow.*|[afj])$/;
/** These have a use of their own for the arrow keys. */
const USES_ARROWS = "input, [role=grid], .dock, .site-menu";

/** The keys that work anywhere on the play page. The board reads its own. */
export function useShortcuts(showKeys: () => void): void {
  useLayoutEffect(() => {
    const shortcuts: Record<string, () => unknown> = {
      n: startOver,
      f2: startOver,
      s: sayStatus,
      r: () => rivalsVoice.say?.(),
      "?": showKeys,
    };

    function onKeyDown(event: KeyboardEvent) {
      const { target } = event;
      if (hasModifier(event) || isSpokenFor(event) || event.repeat) return;
      if (!(target instanceof Element)) return;
      const key = nameOf(event);
      const entersBoard =
        key === "enter"
          ? target.matches("body, main")
          : BOARD_KEYS.test(key) && !target.closest(USES_ARROWS);
      const shortcut = entersBoard ? focusBoard : shortcuts[key];
      if (!shortcut) return;
      event.preventDefault();
      shortcut();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [showKeys]);
}
