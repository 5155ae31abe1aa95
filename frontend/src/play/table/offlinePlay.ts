/** What `offline/` lends the play page, once its code has been fetched. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Size } from "../../generated/api";
import type { FollowedGame } from "../following/followedGame";

export interface OfferProps {
  onDealt(): void;
  /** Whether the page has nothing else to show. */
  isAlone?: boolean;
}

export interface NoticesProps {
  /** Given beside a board, and not on other pages. */
  onDealt?(): void;
}

interface OfflinePlay {
  resume(): Promise<boolean>;
  dealNext(shown: FollowedGame, size: Size): Promise<void>;
  Offer: ComponentType<OfferProps>;
  Notices: ComponentType<NoticesProps>;
  Status: ComponentType;
  Outcome: ComponentType<{ gameId: string }>;
}

export const offlinePlay = signal<OfflinePlay | null>(null);

/** The server's id of each offline game that it has stored while this page was open. */
export const storedIds = signal<Readonly<Record<string, string>>>({});
