// The answers of the clubs' routes.
import type { Shown } from '../../engine/park/avatar.ts';
import type { Total } from '../../engine/park/standings.ts';
import type { RankedScore } from '../ranking/types.ts';

export interface Club {
  readonly id: string;
  readonly name: string;
  /** The last part of the link `/club/:invite`. Any member may pass it on. */
  readonly invite: string;
}

/** Founding, joining and renaming a club, and replacing its invitation. */
export interface ClubBody {
  readonly club: Club;
}

/** A club, with the player's place on one day. `played` counts the members who are ranked that day. */
export interface ClubSummary extends Club {
  readonly rank: number | null;
  readonly played: number;
  readonly members: number;
  /** A shard is down, and its members are missing. */
  readonly provisional?: true;
}

/** `GET /api/me/clubs`, by name. With `?date=`, each is a whole `ClubSummary`. */
export interface ClubsAnswer {
  readonly clubs: readonly (Club & Partial<ClubSummary>)[];
}

/** `GET /api/invitations/:invite`, which needs no session. */
export interface InvitationAnswer {
  readonly club: {
    readonly id: string;
    readonly name: string;
    readonly members: number;
    readonly isFull?: true;
  };
}

export interface ClubMember extends Shown {
  readonly you: boolean;
  /** Counts up as members join. It tells two of one name apart, and names a member to remove. */
  readonly member: number;
}

export interface TableRow extends ClubMember {
  readonly rank: number | null;
  readonly result: RankedScore | null;
  /** They cleared the park with help, which is not ranked. */
  readonly isHelped?: true;
}

export interface WeekRow extends ClubMember, Total {
  readonly rank: number;
}

export interface PastWeek {
  readonly monday: string;
  readonly winners: readonly (ClubMember & { readonly points: number })[];
}

/** `GET /api/clubs/:id`. The lists come best first, and `table` ends with those who have not played. */
export interface ClubAnswer extends ClubBody {
  readonly date: string;
  readonly foundedOn: string;
  /** It has no seat for a newcomer. */
  readonly isFull?: true;
  readonly table: readonly TableRow[];
  /** The week, Monday to Sunday, that holds `date`. */
  readonly week: readonly WeekRow[];
  /** Every earlier week that somebody won, the latest first. */
  readonly pastWeeks: readonly PastWeek[];
  /** The `member` who may rename the club, remove members and replace the invitation. */
  readonly founder: number | null;
  /** A shard is down, and its members are missing. */
  readonly provisional?: true;
}

/** `GET /api/clubs/:id/race`. `names` are those in the room now, or `null` if it is not answering. */
export interface ClubRaceAnswer {
  readonly race: {
    readonly code: string;
    readonly names: readonly string[] | null;
    /** Of each of `names`, if any of them has chosen one. */
    readonly avatars?: readonly number[];
  };
}
