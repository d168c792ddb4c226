// What play of every kind has earned.
import * as z from 'zod/mini';
import type { Milestone } from '../../../../engine/park/facts.ts';
import type { Booster } from '../../../../engine/park/pieces.ts';
import { boosterStock } from '../../../../engine/park/progress.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore, union } from '../../../platform/store.ts';
import { endlessPlay } from './endless-boards.ts';
import { progress } from './progress.ts';

export const ENDLESS_OPENS_AFTER_LEVEL = 10;

/** Plain strings, so that one which a later release adds does not damage the save for this one. */
export const milestones = createStore<string[]>({
  key: profileKey('park.milestones'),
  schema: z.array(z.string()),
  initial: [],
  merge: union,
});

export function hasReached(milestone: Milestone): boolean {
  return milestones.value.includes(milestone);
}

export function reach(milestone: Milestone): void {
  milestones.update((old) => union(old, [milestone]));
}

export function isEndlessOpen(): boolean {
  const hasPlayed = endlessPlay.value.totals.stars + endlessPlay.value.totals.boards > 0;
  return progress.value.cleared >= ENDLESS_OPENS_AFTER_LEVEL || hasReached('invited') || hasPlayed;
}

/** From the campaign, the daily parks and endless boards. */
export function countStars(): number {
  const { levels, dailies } = progress.value;
  return [...Object.values(levels), ...Object.values(dailies), endlessPlay.value.totals].reduce(
    (sum, { stars }) => sum + stars,
    0,
  );
}

/** How many different boards have been cleared. Of endless ones, it counts the fewest that could give their stars. */
export function countClears(): number {
  const { cleared, levels, dailies } = progress.value;
  const endless = Math.ceil(endlessPlay.value.totals.stars / 3);
  return Math.max(cleared, Object.keys(levels).length) + Object.keys(dailies).length + endless;
}

export function stockOf(booster: Booster): number {
  return boosterStock(progress.value, booster, endlessPlay.value.totals.perfect);
}
