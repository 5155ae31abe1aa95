/** Brings an element into view in the boxes that scroll around it. The page stays where it is. */
export function scrollInColumn(element: HTMLElement | null): void {
  if (!element) return;
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
    const [own, room] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.min(own.top - room.top, Math.max(0, own.bottom - room.bottom));
  }
}
