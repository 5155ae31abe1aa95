import { me } from "../../api/session";
import { plural } from "../../lib/format";
import { PlayerName } from "../../together/PlayerName";
import { Changing } from "../../ui/Changing";
import { TableHead } from "../../ui/TableHead";
import type { Group } from "./liveGroup";
import { useShortening } from "./shortening";

type Fellow = Group["members"][number];

const isOwn = ({ member }: Fellow) => member.id === me.value?.id;

/** The members, with the longest run first. */
export function MembersCard({ group }: { group: Group }) {
  const { shorten, toggle } = useShortening();
  const fellows = [...group.members].sort((a, b) => b.dailyRun.current - a.dailyRun.current);
  return (
    <section class="card stack" aria-label="Members">
      <h2>Members</h2>
      <table class="table group-members" aria-label="Members">
        <TableHead start={["Member"]} end={["Run"]} />
        <tbody>
          {shorten(fellows, isOwn).map(({ member, isOwner, dailyRun }) => (
            <tr key={member.id}>
              <th scope="row">
                <PlayerName name={member.name} /> {isOwner && <span class="badge">Owner</span>}
              </th>
              <td class={dailyRun.current ? "end" : "end muted"}>
                <Changing>{plural(dailyRun.current, "day")}</Changing>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {toggle(fellows)}
    </section>
  );
}
