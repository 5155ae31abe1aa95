/** How to make each move, in the words of the device in the player's hand. */

import { useEffect, useState } from "preact/hooks";
import { hasModifier } from "../../board";
import { matchesMedia } from "../../browser/media";
import type { ClickKind } from "../../generated/api";

export type Device = "mouse" | "touch" | "keyboard";

const HOW: Record<Device, Partial<Record<ClickKind, string>>> = {
  mouse: {
    OPEN: "Click the marked cell to open it.",
    FLAG: "Right-click the marked cell to flag it.",
    CHORD: "Click the marked number itself.",
  },
  touch: {
    OPEN: "Tap the marked cell to open it.",
    FLAG: "Press and hold the marked cell to flag it.",
    CHORD: "Tap the marked number itself.",
  },
  keyboard: {
    OPEN: "Go to the marked cell with the arrow keys, and press Enter.",
    FLAG: "Go to the marked cell, and press F to flag it.",
    CHORD: "Go to the marked number, and press Enter.",
  },
};

export const REMINDERS: Record<Device, string> = {
  mouse: "Click to open, and right-click to flag.",
  touch: "Tap to open. Press and hold to flag.",
  keyboard: "Enter opens, and F flags.",
};

export const howTo = (kind: ClickKind, device: Device): string => HOW[device][kind] ?? "";

const BOARD_KEYS = /^(Arrow|Tab|Enter)/;

/** The router puts the focus on `main`, which shows it only if a key led here. */
const cameByKey = () => document.querySelector("main:focus-visible") !== null;

/**
 * The device that was used last, since a laptop may have all three. An arrow key is meant for the
 * board, wherever the focus is.
 */
export function useDevice(focusBoard: () => void): Device {
  const [used, setUsed] = useState<Device | undefined>(cameByKey() ? "keyboard" : undefined);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const notePointer = ({ pointerType }: PointerEvent) =>
      setUsed(pointerType === "mouse" ? "mouse" : "touch");
    function noteKey(event: KeyboardEvent) {
      if (hasModifier(event)) return;
      if (BOARD_KEYS.test(event.key)) setUsed("keyboard");
      if (event.key.startsWith("Arrow") && document.activeElement?.matches("body, main")) {
        event.preventDefault();
        focusBoard();
      }
    }
    addEventListener("pointerdown", notePointer, options);
    addEventListener("keydown", noteKey, options);
    return () => listening.abort();
  }, []);
  return used ?? (matchesMedia("(pointer: coarse)") ? "touch" : "mouse");
}
