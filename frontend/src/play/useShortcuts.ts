import { useLayoutEffect } from "preact/hooks";
import { hasModifier } from "../board/keyboard";
import { focusBoard, sayStatus, startOver } from "./commands";

const TAKES_TYPING =
  "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";
const BOARD_KEYS = /^(arrow.*|enter|[afj])$/i;

/** The keys that work anywhere on the play page. The board reads its own. */
export function useShortcuts(showKeys: () => void): void {
  useLayoutEffect(() => {
    const shortcuts: Record<string, () => unknown> = {
      n: startOver,
      f2: startOver,
      s: sayStatus,
      "?": showKeys,
    };

    function onKeyDown(event: KeyboardEvent) {
      const { target } = event;
      if (hasModifier(event) || event.repeat || !(target instanceof Element)) return;
      if (target.closest(TAKES_TYPING) || target.closest("dialog")) return;
      const entersBoard = BOARD_KEYS.test(event.key) && target.matches("body, main");
      const shortcut = entersBoard ? focusBoard : shortcuts[event.key.toLowerCase()];
      if (!shortcut) return;
      event.preventDefault();
      shortcut();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [showKeys]);
}
