/** `?next=PATH` on the pages that sign a visitor in says where they go afterwards. */

import { address } from "../browser/navigation";

const ONE_LEADING_SLASH = /^\/(?![/\\])/;
const ANY_SITE = "http://site.invalid";

/** `text` as a path of this site. Null if a browser could read it as leading anywhere else. */
export function pathWithin(text: string | null): string | null {
  // A browser drops tabs and line ends from an address, which could leave two slashes together.
  if (!text || !ONE_LEADING_SLASH.test(text) || /\p{Cc}/u.test(text)) return null;
  const { pathname, search, hash } = new URL(text, ANY_SITE);
  return ONE_LEADING_SLASH.test(pathname) ? pathname + search + hash : null;
}

export const nextPath = () => pathWithin(address.value.query.get("next"));

/** Where a visitor goes once they are signed in. */
export const destination = () => nextPath() ?? "/today";

/** A link to `page` that leads on to `next`: by default, to wherever this page would. */
export function withNext(page: "/sign-in" | "/sign-up" | "/recover", next = nextPath()): string {
  return next ? `${page}?${new URLSearchParams({ next })}` : page;
}
