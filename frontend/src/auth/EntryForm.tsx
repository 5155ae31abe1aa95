import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useResource } from "../api/hooks";
import { request } from "../api/http";
import { me } from "../api/session";
import { GuestGamesDocument } from "../generated/api";
import { Async } from "../ui/Async";
import { Form } from "../ui/Form";

interface Props<Name extends string> {
  action: string;
  onSubmit(values: Record<Name, string> & { bringGames: boolean }): Promise<unknown>;
  children: ComponentChildren;
}

async function isGuestWithGames(): Promise<boolean> {
  if (me.peek() === null) return false;
  const { me: player, currentGame } = await request(GuestGamesDocument);
  if (!player || player.isMember) return false;
  return player.games.entries.length > 0 || (currentGame?.moves ?? 0) > 0;
}

/** A form that leads into an existing account, and offers to bring a guest's games along. */
export function EntryForm<Name extends string>({ action, onSubmit, children }: Props<Name>) {
  const asked = useResource<boolean>("guest games", (report) => report.from(isGuestWithGames()));
  // The form waits for the first answer, so that it cannot be sent before the offer is seen.
  // After that it stays, with what was typed, even if another tab changes who is playing.
  const hasGames = useRef<boolean>();
  hasGames.current = asked.data ?? hasGames.current;
  const form = (
    <Form<Name | "bring">
      action={action}
      onSubmit={({ bring, ...values }) =>
        onSubmit({ ...(values as Record<Name, string>), bringGames: bring !== undefined })
      }
    >
      {children}
      {hasGames.current && (
        <label class="check">
          <input type="checkbox" name="bring" defaultChecked />
          Bring the games I played as a guest
        </label>
      )}
    </Form>
  );
  return hasGames.current === undefined ? <Async of={asked}>{() => form}</Async> : form;
}
