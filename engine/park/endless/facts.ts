// Endless play as facts to sync.

import type { FactKind } from '../../site/facts.ts';
import { DEVICE_NAME } from '../progress.ts';
import { type FirstLadder, firstLadderSchema, laterSums, sumsSchema } from './format-1.ts';
import { type Ladder, ladderSchema, mergeLadders } from './ladder.ts';
import { type EndlessName, isEndlessName } from './name.ts';
import { blockSchema, keyOf, mergeBlocks, type Totals } from './played.ts';

/** A player has one ladder. */
export const LADDER_KEY = 'own';

const oneLadder = { hasKey: (key: string) => key === LADDER_KEY, pageOf: () => 'endless' };

export const LADDER: FactKind<Ladder> = {
  name: 'park.standing',
  value: ladderSchema,
  merge: mergeLadders,
  ...oneLadder,
};

/** A player goes through the numbers in order, so a page of a thousand numbers serves them for that many boards. */
export const PLAYED: FactKind<string> = {
  name: 'park.played',
  value: blockSchema,
  hasKey: (key) => parseBlockKey(key) !== undefined,
  merge: mergeBlocks,
  pageOf: (key) => `endless-${Math.floor((parseBlockKey(key)?.number ?? 0) / 1000)}`,
};

export const FIRST_LADDER: FactKind<FirstLadder> = {
  name: 'park.ladder',
  value: firstLadderSchema,
  merge: mergeFirstLadders,
  ...oneLadder,
};

export const FIRST_SUMS: FactKind<Totals> = {
  name: 'park.tally',
  value: sumsSchema,
  hasKey: (key) => DEVICE_NAME.test(key),
  merge: laterSums,
  // An account held at most 64, and no device has been added since.
  mostKeys: 128,
  pageOf: oneLadder.pageOf,
};

export const ENDLESS_KINDS: readonly FactKind[] = [LADDER, PLAYED, FIRST_LADDER, FIRST_SUMS];

function mergeFirstLadders(a: FirstLadder, b: FirstLadder): FirstLadder {
  const order = a.standing.turn - b.standing.turn;
  const isFirst = order === 0 ? JSON.stringify(a.standing) > JSON.stringify(b.standing) : order > 0;
  return {
    standing: (isFirst ? a : b).standing,
    bestGrade: Math.max(a.bestGrade, b.bestGrade),
    bestRun: Math.max(a.bestRun, b.bestRun),
  };
}

/** The first board of the block that a key names, if it names one. */
export function parseBlockKey(key: string): EndlessName | undefined {
  const [grade = 0, first = 0] = key.split('-', 2).map(Number);
  const name = { grade, number: Math.max(first, 1) };
  return isEndlessName(name) && keyOf(name) === key ? name : undefined;
}
