/** Changes to a group. Each asks first, and gives what to say once it is done, or null if declined. */

import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { navigate } from "../../browser/navigation";
import {
  DeleteGroupDocument,
  HandOverGroupDocument,
  LeaveGroupDocument,
  RemoveFromGroupDocument,
  ReplaceInviteDocument,
} from "../../generated/api";
import { confirm } from "../../ui/confirm";
import type { Group } from "./liveGroup";

type Member = Group["members"][number]["member"];
export type Change = () => Promise<string | null>;

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
const isolated = ({ name }: { name: string }) => `\u2068${name}\u2069`;

export async function remove(group: Group, member: Member) {
  const isSure = await confirm({
    title: `Remove ${isolated(member)}?`,
    message: "They keep their games. The present invitation will not let them back in.",
    action: "Remove",
    danger: true,
  });
  if (!isSure) return null;
  accepted((await request(RemoveFromGroupDocument, { group: group.id, member: member.id })).change);
  return `${isolated(member)} is no longer in the group.`;
}

export async function handOver(group: Group, member: Member) {
  const isSure = await confirm({
    title: `Hand the group to ${isolated(member)}?`,
    message: "You stay in it. Only they can then manage it, or hand it back.",
    action: "Hand over",
    danger: true,
  });
  if (!isSure) return null;
  accepted((await request(HandOverGroupDocument, { group: group.id, member: member.id })).change);
  return `${isolated(member)} now owns the group.`;
}

export async function replaceInvite(group: Group) {
  const isSure = await confirm({
    title: "Replace the invitation?",
    message: "The old link and QR code stop working. Everyone who has joined stays.",
    action: "Replace",
    danger: true,
  });
  if (!isSure) return null;
  accepted((await request(ReplaceInviteDocument, { group: group.id })).change);
  return "The invitation is replaced. The new one is under Invite, at the top of the page.";
}

export async function deleteGroup(group: Group) {
  const isSure = await confirm({
    title: `Delete ${isolated(group)}?`,
    message: "It goes for everyone, for good. Its members keep their games and runs.",
    action: "Delete",
    danger: true,
  });
  if (!isSure) return null;
  accepted((await request(DeleteGroupDocument, { group: group.id })).change);
  navigate("/friends", { replace: true });
  return "The group is deleted.";
}

function whatLeavingDoes({ members }: Group, isOwner: boolean): string {
  const heir = members.find((each) => !each.isOwner)?.member;
  if (!heir) return "You are its last member, so it will be deleted.";
  const succession = isOwner ? `${isolated(heir)} will own it. ` : "";
  return `${succession}You keep your games, and will need an invitation to come back.`;
}

export async function leave(group: Group, isOwner: boolean) {
  const isSure = await confirm({
    title: `Leave ${isolated(group)}?`,
    message: whatLeavingDoes(group, isOwner),
    action: "Leave",
    cancel: "Stay",
    danger: true,
  });
  if (!isSure) return null;
  accepted((await request(LeaveGroupDocument, { group: group.id })).change);
  navigate("/friends", { replace: true });
  return "You have left the group.";
}
