// Endless play as facts to sync. They have a page of their own, which changes with every board.
import type { FactKind } from '../../site/facts.ts';
import { DEVICE_NAME } from '../progress.ts';
import { laterTally, MOST_DEVICES, type Tally, tallySchema } from './format-1.ts';
import { type Ladder, ladderSchema, mergeLadders } from './ladder.ts';

/** A player has one ladder. */
export const LADDER_KEY = 'own';

const pageOf = (): string => 'endless';

export const LADDER: FactKind<Ladder> = {
  name: 'park.ladder',
  value: ladderSchema,
  hasKey: (key) => key === LADDER_KEY,
  merge: mergeLadders,
  pageOf,
};

export const TALLY: FactKind<Tally> = {
  name: 'park.tally',
  value: tallySchema,
  hasKey: (key) => DEVICE_NAME.test(key),
  merge: laterTally,
  mostKeys: MOST_DEVICES,
  pageOf,
};

export const ENDLESS_KINDS: readonly FactKind[] = [LADDER, TALLY];
