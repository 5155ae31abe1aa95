import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { address } from "../browser/navigation";
import { Icon } from "../ui/Icon";

interface Props {
  /** The id of a note that the button should draw attention to. */
  note?: string;
  children: ComponentChildren;
}

/** The header's menu of links. It is no `popover`, which Safari 16 and Firefox 121 lack. */
export function Menu({ note, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLElement>(null);
  const close = () => setOpen(false);

  function setOpenAtButton(open: boolean) {
    setOpen(open);
    // Safari does not focus a button that is clicked.
    button.current?.focus({ preventScroll: true });
  }
  const dismiss = () => setOpenAtButton(false);

  useLayoutEffect(close, [address.value]);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKey = (event: KeyboardEvent) => {
      // The page's shortcuts rest while the menu is open.
      event.stopPropagation();
      if (event.key === "Escape") dismiss();
    };
    const onFocus = ({ target }: FocusEvent) => {
      if (target !== button.current && !menu.current?.contains(target as Node)) close();
    };
    addEventListener("keydown", onKey, options);
    addEventListener("focusin", onFocus, options);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button
        type="button"
        ref={button}
        class="button quiet square menu-button"
        aria-label="Menu"
        aria-expanded={isOpen}
        aria-controls="site-menu"
        aria-describedby={note}
        onClick={() => setOpenAtButton(!isOpen)}
      >
        <Icon name="menu" />
      </button>
      {/* It stays until the press is over, so that no part of it reaches the page beneath. */}
      <div
        class="menu-backdrop"
        aria-hidden="true"
        hidden={!isOpen}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
        onPointerUp={(event) => event.button > 0 && dismiss()}
        onClick={dismiss}
      />
      <nav id="site-menu" class="card site-menu" aria-label="More" hidden={!isOpen} ref={menu}>
        {children}
      </nav>
    </>
  );
}
