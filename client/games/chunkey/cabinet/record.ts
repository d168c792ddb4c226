import * as z from 'zod/mini';
import {
  type Bests,
  fameOf,
  marginOf,
  mergeBests,
  type Scores,
  scoresSchema,
} from '../../../../engine/chunkey/gauntlet.ts';
import { LEVELS } from '../../../../engine/chunkey/roster.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

function createBests(key: string) {
  const schema = z.record(z.string(), scoresSchema);
  return createStore<Bests>({ key: profileKey(key), schema, initial: {}, merge: mergeBests });
}

/** The finished match with the best margin, against each level and on each rung of the gauntlet. */
export const bestResults = createBests('chunkey.best');
export const rungResults = createBests('chunkey.ladder');

export function fame(): number {
  return fameOf(rungResults.value);
}

/** The win against the hardest level or, before any win, the narrowest defeat. */
export function resultToShow() {
  const results = [...LEVELS].reverse().flatMap((level) => {
    const scores = bestResults.value[level];
    return scores ? { level, scores, margin: marginOf(scores) } : [];
  });
  return results.find(({ margin }) => margin > 0) ?? results.sort((a, b) => b.margin - a.margin)[0];
}

export function formatScores(scores: Scores): string {
  return scores.join(' : ');
}
