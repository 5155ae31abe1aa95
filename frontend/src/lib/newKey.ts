/** A random key, such as makes a deal or a move safe to send twice. (randomUUID needs HTTPS.) */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}
