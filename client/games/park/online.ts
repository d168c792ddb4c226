// What the park sends and syncs. Loading this module starts both.
import { effect, untracked } from '@preact/signals';
import { mergeTries, TRIES_KIND } from '../../../engine/park/day-record.ts';
import { factsOfProgress, progressOfFacts } from '../../../engine/park/facts.ts';
import { mergeProgress, type Progress, withoutImpossibleDates } from '../../../engine/park/progress.ts';
import { listFacts, valuesOf } from '../../../engine/site/facts.ts';
import { isClockConfirmed, today } from '../../online/clock.ts';
import { keepInSync } from '../../online/sync.ts';
import { outbox } from './daily/ranked-runs.ts';
import { announceLateRefusal } from './ranking/refusals.ts';
import { progress } from './saved-progress.ts';
import { tries } from './saves/days.ts';
import './endless/online.ts';

const possible = (facts: Progress): Progress => withoutImpossibleDates(facts, today());

announceLateRefusal();
outbox.start();

keepInSync({
  read: () => factsOfProgress(possible(progress.value)),
  takeIn: (facts) => progress.update((own) => mergeProgress(possible(own), progressOfFacts(facts, today()))),
});

keepInSync({
  read: () => listFacts(TRIES_KIND, tries.value).filter(({ key }) => TRIES_KIND.hasKey(key, today())),
  takeIn: (facts) => tries.update((own) => mergeTries(own, valuesOf(TRIES_KIND, facts, today()))),
  canWait: true,
});

// A device whose clock was ahead may hold dates that are still to come. Only the server's time can tell.
effect(() => {
  if (!isClockConfirmed.value) return;
  untracked(() => {
    if (JSON.stringify(possible(progress.value)) !== JSON.stringify(progress.value))
      progress.update(possible);
  });
});
