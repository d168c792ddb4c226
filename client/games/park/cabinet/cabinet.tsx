// The park as the home screen knows it.
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';
import { park as names, play } from '../../../texts/first.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { progress } from '../saves/progress.ts';
import { runsOfKind, savedRuns } from '../saves/runs.ts';
import { countClears, hasReached } from '../saves/totals.ts';
import { DailyTicket } from './daily-ticket.tsx';
import { HomePark } from './home-park.tsx';

const Tier = lazy(async () => (await import('../social/league/tier-marks.tsx')).HomeTier, {
  loading: null,
  failed: null,
});

export const cabinet = { nextStep, countClears, DailyTicket, HomePark, Tier };

/**
 * Where the campaign goes on, and after it the finale and endless play. An unfinished replay of a level that is already cleared is ignored here; the map leads to
 * it.
 */
function nextStep(): { readonly href: string; readonly isBegun: boolean; readonly note?: string } {
  const { levels, cleared } = progress.value;
  const underWay = runsOfKind(savedRuns.value, 'level')
    .filter(([, run]) => run.moves !== '' && !run.outcome)
    .map(([key]) => Number(key.split(':')[1]));
  const number = underWay.find((each) => !levels[each]) ?? cleared + 1;
  if (number > LEVEL_COUNT) {
    return hasReached('parade')
      ? { href: '/endless', isBegun: false, note: names().endless }
      : { href: '/parade', isBegun: true, note: names().zones.night };
  }
  const isBegun = number > 1 || underWay.length > 0;
  return { href: `/level/${number}`, isBegun, note: isBegun ? play().level(number) : undefined };
}
