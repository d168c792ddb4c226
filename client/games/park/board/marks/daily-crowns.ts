import { type Signal, signal } from '@preact/signals';
import { hasCrown, type Score } from '../../../../../engine/park/score.ts';
import { wait } from '../../../../platform/wait.ts';

const minBaysByDate = new Map<string, Signal<number | undefined>>();

/**
 * Whether a result on a date's park has the crown. The park is made again to find out, which takes about a millisecond
 * and no connection. Until then the answer is no, and a component that asked is rendered again.
 */
export function hasDailyCrown(date: string, score: Score | undefined): boolean {
  if (score?.stars !== 3) return false;
  const { value: minBays } = minBaysByDate.get(date) ?? findMinBays(date);
  return minBays !== undefined && hasCrown(score, minBays);
}

function findMinBays(date: string): Signal<number | undefined> {
  const minBays = signal<number>();
  minBaysByDate.set(date, minBays);
  import('../../../../../engine/park/daily.ts')
    .then(async ({ dailyLevel }) => {
      // Each date gets a task of its own, so that a month of them does not hold up a tap.
      await wait(0);
      minBays.value = dailyLevel(date).minBays;
    })
    .catch(() => minBaysByDate.delete(date));
  return minBays;
}
