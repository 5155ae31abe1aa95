/** A name that somebody chose: in any script, and not for the browser to translate. */
export function Name({ children }: { children: string }) {
  return <bdi translate={false}>{children}</bdi>;
}
