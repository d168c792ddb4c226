import { withoutImpossibleDates } from '../../../../engine/park/progress.ts';
import { isParkDate } from '../../../../engine/site/calendar.ts';
import type { Store } from '../../../platform/store.ts';
import { dailyRuns } from './daily-runs.ts';
import { savedDays } from './days.ts';
import { helpRecords } from './help.ts';
import { progress } from './progress.ts';
import { savedRankedRuns } from './ranked-runs.ts';
import { savedRuns } from './runs.ts';
import { visits } from './streak.ts';

/** Takes every trace of the parks after a date out of the saves, so that each opens as a new board on its real day. */
export function forgetParksAfter(today: string): void {
  /** A key is a date, or ends in its board, as `daily:2026-05-05` does. */
  const isPossible = (key: string): boolean => {
    const board = key.slice(key.indexOf(':') + 1);
    return board <= today || !isParkDate(board);
  };
  const byKey = <Value>(all: Readonly<Record<string, Value>>) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => isPossible(key)));

  trim(progress, (all) => withoutImpossibleDates(all, today));
  trim(savedDays, byKey);
  trim(visits, byKey);
  trim(savedRuns, byKey);
  trim(helpRecords, (all) => all.filter(({ key }) => isPossible(key)));
  trim(dailyRuns, (all) => all.filter(({ date }) => isPossible(date)));
  trim(savedRankedRuns, (all) => all.filter(({ date }) => isPossible(date)));
}

/** An update would store even an empty value, and a visitor who has not played should have no saves. */
function trim<Value>(store: Store<Value>, change: (value: Value) => Value): void {
  if (JSON.stringify(change(store.value)) !== JSON.stringify(store.value)) store.update(change);
}
