import { lazy } from "../../loading/lazy";
import { CopyButton } from "../../ui/CopyButton";
import { Field } from "../../ui/Field";
import { ShareButton } from "../../ui/ShareButton";
import type { Group } from "./liveGroup";

const QrCode = lazy(() => import("./QrCode"));

export function InviteCard({ group }: { group: Group }) {
  const link = `${location.origin}/join/${group.invite}`;
  return (
    <section class="card group-invite" aria-label="Invitation">
      <div class="stack">
        <h2>Invite your friends</h2>
        <Field
          label="Invitation link"
          hint="Whoever has the link, or scans the code, can join."
          value={link}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row fill">
          <CopyButton text={link} label="Copy link" class="button primary" />
          {"share" in navigator && (
            <ShareButton text={`Join ${group.name} on Surefoot`} url={link} />
          )}
        </div>
      </div>
      <div class="qr-code">
        <QrCode text={link} label="The invitation as a QR code" />
      </div>
    </section>
  );
}
