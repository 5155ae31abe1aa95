import { me, unsaved } from "../api/session";
import { withNext } from "../auth/next";
import { address } from "../browser/navigation";
import { look, lookChoice } from "../browser/theme";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { Menu } from "./Menu";

type Links = Record<string, string>;

const PRIMARY: Links = { "/": "Play", "/today": "Today", "/friends": "Friends" };
/** These three are in the bar where there is room, and else in the menu. The first stays longest. */
const BEST: Links = { "/best": "Best times" };
const TRAINING: Links = { "/training": "Training" };
const SECONDARY: Links = { "/records": "Records", "/practice": "Practice", "/guide": "Guide" };
const MENU_ONLY: Links = {
  "/analyse": "Analyse a position",
  "/help": "How to play",
  "/settings": "Settings",
  "/graphiql": "API explorer",
};

/** Pages that have no link of their own, and the link that they come under. */
const PARENTS: Links = { "/group": "/friends", "/match": "/friends", "/week": "/best" };
/** Someone who was sent a link to one of these comes back to it after signing in. */
const SENT_BY_FRIENDS = ["/friends", "/group", "/join", "/match"];

const sectionHere = () => `/${address.value.path.split("/")[1]}`;

function signInAddress(): string {
  const isSent = SENT_BY_FRIENDS.includes(sectionHere());
  return withNext("/sign-in", isSent ? address.value.path : undefined);
}

function links(entries: Links, className?: string) {
  const section = PARENTS[sectionHere()] ?? sectionHere();
  return Object.entries(entries).map(([href, label]) => (
    <a
      key={href}
      href={href}
      class={className}
      aria-current={href === section ? "page" : undefined}
    >
      {label}
    </a>
  ));
}

function LookButton() {
  const other = look.value === "day" ? "night" : "day";
  const label = other === "day" ? "Switch to Day" : "Switch to Night";
  const choose = () => {
    lookChoice.value = other;
  };
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      onClick={choose}
    >
      <Icon name={other === "day" ? "sun" : "moon"} />
    </button>
  );
}

export function Header() {
  const name = me.value?.name;
  const note = unsaved.value.recoveryCode && "code-reminder";
  const reminder = (id?: string) =>
    note && (
      <a id={id} class="code-reminder" href="/account">
        Save your recovery code
      </a>
    );
  return (
    <header class="site-header">
      <a class="button skip-link" href="#main">
        Skip to content
      </a>
      <a class="brand" href="/" aria-label="Surefoot">
        <img src="/icon.svg" alt="" width="28" height="28" />
        <span>Surefoot</span>
      </a>
      <nav class="site-nav" aria-label="Main">
        {links(PRIMARY)}
        {links(BEST, "snug")}
        {links(TRAINING, "roomy")}
        {links(SECONDARY, "secondary")}
      </nav>
      {reminder()}
      {me.value !== undefined && (
        <a class="button quiet small account-link" href={name ? "/account" : signInAddress()}>
          <Icon name="person" />
          {name ? <Name>{name}</Name> : <span>Sign in</span>}
        </a>
      )}
      <LookButton />
      <Menu note={note}>
        {reminder(note)}
        {links(BEST, "snug")}
        {links(TRAINING, "roomy")}
        {links(SECONDARY, "secondary")}
        {links(MENU_ONLY)}
        {me.value !== undefined &&
          links(name ? { "/account": "Account" } : { [signInAddress()]: "Sign in" }, "secondary")}
      </Menu>
    </header>
  );
}
