// The park's progress as facts to sync, and back.

import * as z from 'zod/mini';
import { isParkDate } from '../site/calendar.ts';
import { type Fact, type FactKind, type Facts, listFacts, valuesOf } from '../site/facts.ts';
import {
  betterScore,
  clearedSchema,
  DEVICE_NAME,
  isLevelKey,
  mergeProgress,
  mostSpent,
  NO_PROGRESS,
  type Progress,
  scoreSchema,
  spentSchema,
} from './progress.ts';
import type { Score } from './score.ts';
import { mergeVisits, type Visit, visitSchema } from './streak.ts';

const inCampaignPage = { pageOf: () => 'park' };

/** For a kind whose keys are the dates of daily parks. A month's facts share a page, whatever their kinds. */
export const BY_DATE = {
  hasKey: (key: string, today: string): boolean => isParkDate(key) && key <= today,
  pageOf: (date: string): string => date.slice(0, 'YYYY-MM'.length),
};

const LEVEL: FactKind<Score> = {
  name: 'park.level',
  value: scoreSchema,
  hasKey: isLevelKey,
  merge: betterScore,
  ...inCampaignPage,
};

const CLEARED: FactKind<number> = {
  name: 'park.cleared',
  value: clearedSchema,
  hasKey: (key) => key === 'campaign',
  merge: Math.max,
  ...inCampaignPage,
};

const SPENT_PAGES = 8;

/** By device. A player who clears their browser often has many, so they are spread over pages. */
const SPENT: FactKind<Progress['spent'][string]> = {
  name: 'park.spending',
  value: spentSchema,
  hasKey: (key) => DEVICE_NAME.test(key),
  merge: mostSpent,
  mostKeys: 200,
  pageOf: (device) => `spending-${device.charCodeAt(device.length - 1) % SPENT_PAGES}`,
};

/** The same counts as they were first stored, in the campaign's page. */
const FIRST_SPENT: typeof SPENT = { ...SPENT, name: 'park.spent', mostKeys: 150, ...inCampaignPage };

const daySchema = z.object({ best: z.optional(scoreSchema), streak: z.optional(z.literal(true)) });
type Day = z.infer<typeof daySchema>;

const DAY: FactKind<Day> = {
  name: 'park.day',
  value: daySchema,
  merge(a, b) {
    const best = a.best ?? b.best;
    return {
      ...(best && { best: betterScore(best, b.best ?? best) }),
      ...((a.streak || b.streak) && { streak: true }),
    };
  },
  ...BY_DATE,
};

/** It shares the month's page with the day's result, so a clear still writes one row. */
export const VISIT: FactKind<Visit> = {
  name: 'park.visit',
  value: visitSchema,
  merge: mergeVisits,
  ...BY_DATE,
};

/** `invited` is to have opened a challenge link, and `parade` to have seen the finale. */
export type Milestone = (typeof MILESTONES)[number];
const MILESTONES = ['invited', 'parade'] as const;

export const MILESTONE: FactKind<true> = {
  name: 'park.milestone',
  value: z.literal(true),
  hasKey: (key) => MILESTONES.some((each) => each === key),
  merge: () => true,
  ...inCampaignPage,
};

export const PROGRESS_KINDS: readonly FactKind[] = [
  LEVEL,
  CLEARED,
  SPENT,
  FIRST_SPENT,
  DAY,
  VISIT,
  MILESTONE,
];

export function factsOfProgress({ levels, cleared, spent, dailies, streakDates }: Progress): Fact[] {
  const days: Record<string, Day> = {};
  for (const [date, best] of Object.entries(dailies)) days[date] = { best };
  for (const date of streakDates) days[date] = { ...days[date], streak: true };
  return [
    ...listFacts(LEVEL, levels),
    ...listFacts(CLEARED, cleared > 0 ? { campaign: cleared } : {}),
    ...listFacts(SPENT, spent),
    ...listFacts(DAY, days),
  ];
}

export function progressOfFacts(facts: Facts, today: string): Progress {
  const days = Object.entries(valuesOf(DAY, facts, today));
  // A merge sorts the keys, and keeps to the limits.
  return mergeProgress(
    { ...NO_PROGRESS, spent: valuesOf(FIRST_SPENT, facts, today) },
    {
      levels: valuesOf(LEVEL, facts, today),
      cleared: valuesOf(CLEARED, facts, today).campaign ?? 0,
      spent: valuesOf(SPENT, facts, today),
      dailies: Object.fromEntries(days.flatMap(([date, { best }]) => (best ? [[date, best]] : []))),
      streakDates: days.filter(([, { streak }]) => streak).map(([date]) => date),
    },
  );
}
