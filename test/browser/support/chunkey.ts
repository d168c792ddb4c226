// Saves of Chunkey's gauntlet and of its match for two.

import { RUNGS } from '../../../engine/chunkey/gauntlet.ts';
import { PLAIN_GEAR } from '../../../engine/chunkey/gear.ts';
import type { Field } from '../../../engine/chunkey/roster.ts';
import { against, firstStanding, type Standing } from '../../../engine/chunkey/setup.ts';
import { present } from '../../../engine/core/result.ts';

/** The lowest rungs have been won 7 : 4, for 13 fame each. */
export function rungsWon(count: number) {
  return { 'chunkey.ladder': Object.fromEntries(RUNGS.slice(0, count).map(({ key }) => [key, [7, 4]])) };
}

/** A match under way on a rung, with every rung below it won. */
export function onRung(number: number, change: Partial<Standing> = {}, gear = PLAIN_GEAR) {
  const { key, rival, field } = present(RUNGS[number - 1], 'a rung');
  const match = { ...firstStanding('stone', against(rival, field, gear)), ...change };
  return { ...rungsWon(number - 1), 'chunkey.matches': { [key]: match } };
}

export function forTwo(field: Field, change: Partial<Standing> = {}) {
  const setup = { players: ['person', 'person'], field, gear: [PLAIN_GEAR, PLAIN_GEAR] } as const;
  return { 'chunkey.matches': { two: { ...firstStanding('stone', setup), ...change } } };
}

/** The first side is about to win 7 : 3. */
export const LAST_ROUND = {
  roundsPlayed: 9,
  scores: [6, 3],
  rolled: {
    steps: 300,
    stone: { atM: 30, speed: 0.5 },
    spears: [30.5, 33].map((atM) => ({ state: 'planted', fromM: 10, atM, thrownS: 2, landsS: 3 })),
  },
} as const;
