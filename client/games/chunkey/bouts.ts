// The four kinds of match: where each is saved, how it is set up, and what it records.
import { type ChunkeyChallenge, chunkeyChallenges } from '../../../engine/chunkey/challenge.ts';
import {
  type Bests,
  isBetter,
  marginOf,
  RUNGS,
  type Rung,
  type Scores,
} from '../../../engine/chunkey/gauntlet.ts';
import { against, type Setup, type Standing } from '../../../engine/chunkey/setup.ts';
import { challengePath } from '../../../engine/site/challenge.ts';
import type { Store } from '../../platform/store.ts';
import { createChallengeRuns } from '../../play/challenge/saved-runs.ts';
import { bestResults, fame, rungResults } from './cabinet/record.ts';
import { chosenField, chosenGear } from './choices.ts';
import {
  chosenLevel,
  type MatchResult,
  plainSlot,
  slotFor,
  type UnfinishedMatch,
  unfinishedSchema,
} from './saved-match.ts';

export interface Bout {
  /** The sitting's key. */
  readonly key: string;
  readonly slot: Store<UnfinishedMatch | undefined>;
  /** Fame and challenges are played for under the standard numbers only. */
  readonly isTunable: boolean;
  readonly rung?: Rung;
  /** The friend's result, in a challenge. */
  readonly toBeat?: ChunkeyChallenge;
  /** For a new match. */
  setup(): Setup;
  /** Whether the first rounds show where the stone should stop. */
  teaches(): boolean;
  record(standing: Standing): Pick<MatchResult, 'isNewBest' | 'fame'>;
}

const challengeSlot = createChallengeRuns('chunkey', unfinishedSchema);

const NO_RECORD = () => ({ isNewBest: false });

function isNewcomer(): boolean {
  return Object.keys({ ...bestResults.value, ...rungResults.value }).length === 0;
}

/** Returns whether it is a win, and better than any before. */
function keepIfBest(store: Store<Bests>, key: string, scores: Scores): boolean {
  let isNewBest = false;
  store.update((bests) => {
    if (!isBetter(scores, bests[key])) return bests;
    isNewBest = marginOf(scores) > 0;
    return { ...bests, [key]: scores };
  });
  return isNewBest;
}

export const PLAIN_BOUT: Bout = {
  key: 'chunkey',
  slot: plainSlot,
  isTunable: true,
  setup: () => against(chosenLevel()),
  teaches: isNewcomer,
  record: ({ players, scores, isTuned }) => ({
    isNewBest: !isTuned && keepIfBest(bestResults, players[1], scores),
  }),
};

export const BOUT_FOR_TWO: Bout = {
  key: 'chunkey:two',
  slot: slotFor('two'),
  isTunable: true,
  setup: () => ({
    players: ['person', 'person'],
    field: chosenField(),
    gear: [chosenGear('left'), chosenGear('right')],
  }),
  teaches: isNewcomer,
  record: NO_RECORD,
};

export function rungBout(rung: Rung): Bout {
  return {
    key: `chunkey:${rung.key}`,
    slot: slotFor(rung.key),
    isTunable: false,
    rung,
    setup: () => against(rung.rival, rung.field, chosenGear('own')),
    teaches: () =>
      rung.field === 'plaza'
        ? isNewcomer()
        : !RUNGS.some(({ key, field }) => field === rung.field && rungResults.value[key]),
    record({ scores }) {
      const before = fame();
      const isNewBest = keepIfBest(rungResults, rung.key, scores);
      return { isNewBest, fame: [before, fame()] };
    },
  };
}

/** A link can name any opponent and field, so its match earns no fame and no best. */
export function challengeBout(toBeat: ChunkeyChallenge): Bout {
  const key = challengePath(chunkeyChallenges, toBeat);
  return {
    key,
    slot: challengeSlot(key),
    isTunable: false,
    toBeat,
    setup: () => against(toBeat.opponent, toBeat.field, chosenGear('own')),
    teaches: isNewcomer,
    record: NO_RECORD,
  };
}
