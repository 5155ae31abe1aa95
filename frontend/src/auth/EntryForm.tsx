import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useResource } from "../api/hooks";
import { request } from "../api/http";
import { me } from "../api/session";
import { GuestGamesDocument } from "../generated/api";
import { Async } from "../ui/Async";
import { Form } from "../ui/Form";
import { tellOfLostAttempt } from "./broughtAttempt";

interface Props<Name extends string> {
  action: string;
  onSubmit(values: Record<Name, string> & { bringGames: boolean }): Promise<unknown>;
  children: ComponentChildren;
}

interface Belongings {
  hasGames: boolean;
  /** The id of a live attempt at a match. */
  attempt?: string;
}

async function readGuest(): Promise<Belongings> {
  if (me.peek() === null) return { hasGames: false };
  const { me: player, currentGame } = await request(GuestGamesDocument);
  if (!player || player.isMember) return { hasGames: false };
  if (currentGame?.mode === "MATCH") return { hasGames: true, attempt: currentGame.id };
  return { hasGames: player.games.entries.length > 0 || (currentGame?.moves ?? 0) > 0 };
}

/** A form that leads into an existing account, and offers to bring a guest's games along. */
export function EntryForm<Name extends string>({ action, onSubmit, children }: Props<Name>) {
  const asked = useResource<Belongings>("guest games", (report) => report.from(readGuest()));
  // The form waits for the first answer, so that it cannot be sent before the offer is seen.
  // After that it stays, with what was typed, even if another tab changes who is playing.
  const guest = useRef<Belongings>();
  guest.current = asked.data ?? guest.current;
  const attempt = guest.current?.attempt;
  async function enter({ bring, ...values }: Record<Name | "bring", string>) {
    const bringGames = bring !== undefined;
    await onSubmit({ ...(values as Record<Name, string>), bringGames });
    if (attempt) await tellOfLostAttempt(attempt, bringGames);
  }
  const form = (
    <Form<Name | "bring"> action={action} onSubmit={enter}>
      {children}
      {guest.current?.hasGames && (
        <label class="check">
          <input type="checkbox" name="bring" defaultChecked />
          Bring the games I played as a guest
        </label>
      )}
      {attempt && (
        <p class="muted small">
          Your match under way comes with them, unless the account has already played it. Then that
          attempt stands, and this one ends.
        </p>
      )}
    </Form>
  );
  return guest.current === undefined ? <Async of={asked}>{() => form}</Async> : form;
}
