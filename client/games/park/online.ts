// What the park sends and syncs. Loading this module starts both.

import { effect, untracked } from '@preact/signals';
import { DAY_RECORD, mergeDayRecords } from '../../../engine/park/day-record.ts';
import { FIRST_LADDER, FIRST_SUMS, LADDER, LADDER_KEY, PLAYED } from '../../../engine/park/endless/facts.ts';
import { factsOfProgress, MILESTONE, progressOfFacts, VISIT } from '../../../engine/park/facts.ts';
import { mergeProgress, withoutImpossibleDates } from '../../../engine/park/progress.ts';
import { type FactKind, listFacts, valuesOf } from '../../../engine/site/facts.ts';
import { isClockConfirmed, today } from '../../online/clock.ts';
import { keepInSync } from '../../online/sync.ts';
import { syncStore } from '../../online/sync-store.ts';
import type { Store } from '../../platform/store.ts';
import { union } from '../../platform/store.ts';
import { allRecords, savedDays } from './saves/days.ts';
import { firstLadder, firstSums, playedBoards } from './saves/endless-boards.ts';
import { forgetParksAfter } from './saves/future-parks.ts';
import { savedLadder } from './saves/ladder.ts';
import { progress } from './saves/progress.ts';
import { outbox } from './saves/ranked-runs.ts';
import { mergeAllVisits, visits } from './saves/streak.ts';
import { milestones } from './saves/totals.ts';
import { announceLateRefusal } from './social/ranking/refusals.ts';

// A device whose clock was ahead may have played parks that are still to come. Only the server's time can tell.
effect(() => {
  if (isClockConfirmed.value) untracked(() => forgetParksAfter(today()));
});

announceLateRefusal();
outbox.start();

keepInSync({
  read: () => factsOfProgress(withoutImpossibleDates(progress.value, today())),
  takeIn: (facts) =>
    progress.update((own) =>
      mergeProgress(withoutImpossibleDates(own, today()), progressOfFacts(facts, today())),
    ),
});

// A visit counts only once its park is cleared, so the others cost no request and no room.
keepInSync({
  read() {
    const cleared = new Set(progress.value.streakDates);
    return listFacts(VISIT, visits.value).filter(({ key }) => cleared.has(key) && VISIT.hasKey(key, today()));
  },
  takeIn: (facts) => visits.update((own) => mergeAllVisits(own, valuesOf(VISIT, facts, today()))),
});

// The clock changes every second. Today's park asks for a sync when the player turns away from it.
keepInSync({
  canWait: true,
  read: () => listFacts(DAY_RECORD, allRecords()).filter(({ key }) => DAY_RECORD.hasKey(key, today())),
  takeIn: (facts) => savedDays.update((own) => mergeDayRecords(own, valuesOf(DAY_RECORD, facts, today()))),
});

keepInSync({
  read: () => listFacts(MILESTONE, Object.fromEntries(milestones.value.map((name) => [name, true]))),
  takeIn: (facts) => milestones.update((own) => union(own, Object.keys(valuesOf(MILESTONE, facts, today())))),
});

syncStore(PLAYED, playedBoards);
syncStore(FIRST_SUMS, firstSums);
syncLadder(LADDER, savedLadder);
syncLadder(FIRST_LADDER, firstLadder);

/** Beginning a board changes the ladder too, but it is synced only at the board's end, so that a board costs one request. */
function syncLadder<Value>(kind: FactKind<Value>, store: Store<Value | null>): void {
  keepInSync({
    canWait: true,
    read: () => listFacts(kind, store.value ? { [LADDER_KEY]: store.value } : {}),
    takeIn(facts) {
      const synced = valuesOf(kind, facts, today())[LADDER_KEY];
      if (synced) store.update((own) => kind.merge(own ?? synced, synced));
    },
  });
}
