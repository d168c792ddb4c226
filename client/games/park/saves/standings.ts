// Where the player stood when the server last said. Reading a league's table again on each visit would cost a third
// more rows a day, so home repeats what a result or the league's screen has brought, and says how old that is.
import * as z from 'zod/mini';
import { zoneOf } from '../../../../engine/park/league.ts';
import { dateInKorea, mondayOf } from '../../../../engine/site/calendar.ts';
import type { ScoreAnswer } from '../../../../worker/ranking/types.ts';
import type { Card } from '../../../../worker/visits/types.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

const atMs = z.number();

const schema = z.object({
  playerId: z.optional(z.string()),
  league: z.optional(z.object({ atMs, rank: z.int(), size: z.int(), isInZone: z.boolean() })),
  club: z.optional(z.object({ atMs, played: z.int(), members: z.int() })),
  world: z.optional(z.object({ atMs, rank: z.int() })),
});

export type Standings = z.infer<typeof schema>;

export const savedStandings = createStore<Standings>({
  key: profileKey('park.standings'),
  schema,
  initial: {},
});

/** Parts of an answer about today's park. One that is left out stays as it was last heard. */
type Heard = Pick<Card, 'league' | 'clubs'> & { readonly standing?: ScoreAnswer | null | undefined };

/** `atMs` is when the server was asked, so that an answer which crosses midnight stays yesterday's. */
export function noteStandings(playerId: string, atMs: number, { league, clubs, standing }: Heard): void {
  const own = league?.from === mondayOf(dateInKorea(atMs)) ? league.table.find(({ you }) => you) : undefined;
  const table = { tier: league?.tier ?? 1, size: league?.table.length ?? 0 };
  const club = clubs
    ?.filter(({ members, provisional }) => members > 1 && !provisional)
    .sort((a, b) => b.played - a.played)[0];
  savedStandings.update((before) => ({
    ...(before.playerId === playerId && before),
    playerId,
    ...(league !== undefined && {
      league: own && { atMs, rank: own.rank, size: table.size, isInZone: Boolean(zoneOf(own.rank, table)) },
    }),
    ...(clubs && { club: club && { atMs, played: club.played, members: club.members } }),
    ...(standing !== undefined && {
      world: standing && !standing.provisional ? { atMs, rank: standing.rank } : undefined,
    }),
  }));
}
