import { BEST_KEY, DODGE_BEST } from '../../../../engine/dodge/facts.ts';
import { listFacts, valuesOf } from '../../../../engine/site/facts.ts';
import { today } from '../../../online/clock.ts';
import { keepInSync } from '../../../online/sync.ts';
import { bestScore } from './record.ts';

keepInSync({
  read: () => listFacts(DODGE_BEST, bestScore.value === null ? {} : { [BEST_KEY]: bestScore.value }),
  takeIn(facts) {
    const synced = valuesOf(DODGE_BEST, facts, today())[BEST_KEY];
    if (synced !== undefined) bestScore.update((own) => Math.max(own ?? 0, synced));
  },
});
