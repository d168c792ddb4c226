import * as z from 'zod/mini';
import type { TierAnswer } from '../../../../worker/leagues/types.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

const finishedWeek = z.object({
  from: z.string(),
  tier: z.int(),
  rank: z.int(),
  size: z.int(),
  points: z.int(),
  change: z.literal([-1, 0, 1]),
});

/** The server's last word on a player's tier, so that a week's visits ask once, and the badge shows offline. */
export const savedTier = createStore<(TierAnswer & { readonly playerId: string }) | null>({
  key: profileKey('park.tier'),
  schema: z.nullable(
    z.object({
      playerId: z.string(),
      tier: z.int(),
      from: z.string(),
      takesPart: z.boolean(),
      lastWeek: z.nullable(finishedWeek),
      provisional: z.optional(z.literal(true)),
    }),
  ),
  initial: null,
});

/** The week's end that this device last showed, with the tier that it left the player in. */
export const toldWeekEnd = createStore({ key: profileKey('park.week-end'), schema: z.string(), initial: '' });
