import * as z from 'zod/mini';
import { addTallies, mergeTallies, NO_TALLY, type Tally } from '../../../../engine/park/endless/format-1.ts';
import {
  type IsKnown,
  type Ladder,
  ladderSchema,
  mergeLadders,
  type Settled,
  startLadder,
} from '../../../../engine/park/endless/ladder.ts';
import type { Twist } from '../../../../engine/park/endless/name.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import { endlessTallies } from '../earnings.ts';
import { type Card, unseenLessons } from '../lessons/lessons.ts';
import { deviceName, progress } from '../saved-progress.ts';

/** A player starts one grade higher for each of these that they have cleared of the campaign. */
const LEVELS_A_GRADE = 15;
/** Players start at different numbers, so that a friend's link is a new board. Short ones are easy to say. */
const STARTING_NUMBERS = 9000;

/** What each twist uses beyond the first ten levels. */
const MECHANICS: Readonly<Partial<Record<Twist, readonly Card[]>>> = {
  fog: ['wide', 'mystery'],
  locks: ['wide', 'mystery', 'obstacle', 'maintenance'],
  families: ['wide', 'groups'],
  giants: ['wide', 'groups'],
};

/** `null` until endless play is first opened. */
export const savedLadder = createStore<Ladder | null>({
  key: profileKey('park.endless'),
  schema: z.nullable(ladderSchema),
  initial: null,
  merge: (own, stored) => (own && stored ? mergeLadders(own, stored) : (own ?? stored)),
});

export const isKnown: IsKnown = (twist) => unseenLessons(MECHANICS[twist] ?? []).length === 0;

const firstNumber = Math.floor(Math.random() * STARTING_NUMBERS);

function newLadder(): Ladder {
  return startLadder(1 + Math.floor(progress.value.cleared / LEVELS_A_GRADE), firstNumber, isKnown);
}

/** The player's ladder, or the one that they would start on. */
export function ladder(): Ladder {
  return savedLadder.value ?? newLadder();
}

/** Changes the ladder as it is stored right now. Returns what that earned. */
export function settle(change: (ladder: Ladder) => Settled): Tally {
  let gained = NO_TALLY;
  savedLadder.update((before) => {
    const after = change(before ?? newLadder());
    gained = after.gained;
    return after.ladder;
  });
  if (Object.values(gained).some(Boolean)) {
    const device = deviceName();
    endlessTallies.update((all) => mergeTallies(all, { [device]: addTallies(all[device], gained) }));
  }
  return gained;
}
