// What Chunkey syncs. Fame is worked out from the rungs' bests, so it needs no fact of its own.
import type { FactKind } from '../site/facts.ts';
import { betterScores, RUNGS, type Scores, scoresSchema } from './gauntlet.ts';
import { LEVELS } from './roster.ts';

function bestsOf(name: string, keys: readonly string[]): FactKind<Scores> {
  return {
    name,
    value: scoresSchema,
    hasKey: (key) => keys.includes(key),
    merge: betterScores,
    pageOf: () => 'chunkey',
  };
}

export const LEVEL_BESTS = bestsOf('chunkey.best', LEVELS);
export const RUNG_BESTS = bestsOf(
  'chunkey.ladder',
  RUNGS.map(({ key }) => key),
);
