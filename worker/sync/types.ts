import type { Facts } from '../../engine/site/facts.ts';

/** `POST /api/me/sync`. */
export type SyncRequest = {
  /** The revision that the last sync gave, or 0. */
  readonly since: number;
  /** The `next` of the answer before, to go on from it with the same `since`. */
  readonly after?: string;
  /** Those that the server may not have yet. */
  readonly facts: Facts;
};

export interface SyncAnswer {
  /** Those that changed after `since`, by this request or another. */
  readonly facts: Facts;
  /** The player's latest. Of several answers, keep the first's. */
  readonly revision: number;
  /** Nothing stored is from `since`, as after a restore from a backup. Ask again from 0, and send what that lacks. */
  readonly startOver?: true;
  /** More pages may have changed than one answer holds. */
  readonly next?: string;
  /** The facts that were sent are not stored, for want of room. Send them again another time. */
  readonly unsaved?: true;
}
