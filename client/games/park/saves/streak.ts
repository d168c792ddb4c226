// The days of the player's own calendar on which they opened the game. Loading this module starts keeping them.
import { effect, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { PROGRESS_LIMITS } from '../../../../engine/park/progress.ts';
import {
  mergeVisits,
  type StreakFacts,
  streakOf,
  type Visit,
  visitAt,
  visitSchema,
} from '../../../../engine/park/streak.ts';
import { dateInKorea } from '../../../../engine/site/calendar.ts';
import { nowMs, today } from '../../../online/clock.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import { progress } from './progress.ts';

type Visits = StreakFacts['visits'];

export const visits = createStore<Visits>({
  key: profileKey('park.visits'),
  schema: z.record(z.iso.date(), visitSchema),
  initial: {},
  merge: mergeAllVisits,
});

export function mergeAllVisits(a: Visits, b: Visits): Visits {
  const merged = Object.entries({ ...a, ...b }).map(
    ([date, visit]) => [date, mergeVisits(visit, a[date])] as const,
  );
  return Object.fromEntries(
    merged.sort(([one], [other]) => (one < other ? -1 : 1)).slice(-PROGRESS_LIMITS.days),
  );
}

const visitHere = (atMs: number): Visit => visitAt(atMs, -new Date(atMs).getTimezoneOffset());

export const streakFacts = (): StreakFacts => ({
  streakDates: progress.value.streakDates,
  visits: visits.value,
});

/** The streak as it stands now, or as it stood with an earlier park. */
export function streakOn(date = today()): number {
  return streakOf(streakFacts(), date, date === today() ? visitHere(nowMs()) : undefined);
}

/** It counts once today's park is cleared, on any device. */
export function noteVisit(): void {
  const atMs = nowMs();
  const [date, visit] = [dateInKorea(atMs), visitHere(atMs)];
  const known = visits.value[date];
  if (`${known}` !== `${mergeVisits(visit, known)}`)
    visits.update((own) => mergeAllVisits(own, { [date]: visit }));
}

// The clock wakes this each minute, and when the page is shown again. Someone who has not played is left with no saves.
effect(() => {
  nowMs();
  if (progress.value.streakDates.length > 0 && !document.hidden) untracked(noteVisit);
});
