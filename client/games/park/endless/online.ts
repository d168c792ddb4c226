// What endless play syncs. Loading this module starts that.

import { LADDER, LADDER_KEY, TALLY } from '../../../../engine/park/endless/facts.ts';
import { mergeTallies } from '../../../../engine/park/endless/format-1.ts';
import { mergeLadders } from '../../../../engine/park/endless/ladder.ts';
import { listFacts, valuesOf } from '../../../../engine/site/facts.ts';
import { today } from '../../../online/clock.ts';
import { keepInSync } from '../../../online/sync.ts';
import { endlessTallies } from '../earnings.ts';
import { savedLadder } from '../saves/ladder.ts';

keepInSync({
  read: () => listFacts(TALLY, endlessTallies.value),
  takeIn: (facts) => endlessTallies.update((own) => mergeTallies(own, valuesOf(TALLY, facts, today()))),
});

// The ladder also changes as a board is begun. It waits for the tally, so that a board costs one request.
keepInSync({
  canWait: true,
  read: () => listFacts(LADDER, savedLadder.value ? { [LADDER_KEY]: savedLadder.value } : {}),
  takeIn(facts) {
    const synced = valuesOf(LADDER, facts, today())[LADDER_KEY];
    if (synced) savedLadder.update((own) => mergeLadders(own ?? synced, synced));
  },
});
