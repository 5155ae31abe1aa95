/**
 * Text that changes in place. Translating a page replaces its text nodes, after which changes to
 * them are lost, so each new text gets a new element.
 */
export function Changing({ children }: { children: string }) {
  return <span key={children}>{children}</span>;
}
