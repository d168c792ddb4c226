import { Miniflare } from 'miniflare';
import { describe, expect, it } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { DAILY_RECIPE, dailyLevel, searchDaily } from '../../../engine/park/daily.ts';
import { endlessLevel } from '../../../engine/park/endless/make.ts';
import golden from './cases/daily-hashes.json';
import { bundleDailyWorker } from './support/bundle.ts';
import { brokenPromises, digestOf, TEN_YEARS } from './support/daily.ts';
import { GRADES, namesOfGrade } from './support/endless.ts';

describe('the daily park', () => {
  const dates = Object.keys(golden.dates);

  it('keeps the boards of its golden dates, for good', () => {
    expect(Object.fromEntries(dates.map((date) => [date, boardHash(dailyLevel(date))]))).toEqual(
      golden.dates,
    );
  });

  it('is proven, true to its recipe, inside the band and unchanged on every tenth day of ten years', () => {
    const searches = TEN_YEARS.filter((_, day) => day % 10 === 0).map((date) => searchDaily(date));
    expect(
      searches.flatMap((search) => brokenPromises(search).map((name) => `${search.level.id} ${name}`)),
    ).toEqual([]);
    expect(new Set(searches.map(({ level }) => level.queue)).size).toBe(365);
    expect(digestOf(searches.map(({ level }) => level))).toBe(golden.everyTenthDay);
  });

  it('is the same in workerd as in Node, and so is an endless board', async () => {
    const names = GRADES.flatMap((grade) => namesOfGrade(grade, 1));
    const script = bundleDailyWorker({ format: 'esm' });
    const workerd = new Miniflare({
      modules: true,
      script,
      compatibilityDate: '2026-04-26',
      cf: false,
      host: '127.0.0.1',
    });
    try {
      const response = await workerd.dispatchFetch(await workerd.ready, {
        method: 'POST',
        body: JSON.stringify([...dates, ...names]),
      });
      expect(await response.json()).toEqual([...dates.map(dailyLevel), ...names.map(endlessLevel)]);
    } finally {
      await workerd.dispose();
    }
  });

  it('uses a new recipe from its date on, and leaves earlier boards alone', () => {
    const eras = [
      { from: '2026-01-01', recipe: DAILY_RECIPE },
      { from: '2027-03-01', recipe: { ...DAILY_RECIPE, colors: 6 } },
    ];
    const colors = (date) => new Set(searchDaily(date, eras).level.rides.map(({ color }) => color)).size;
    expect(searchDaily('2027-02-28', eras).level).toEqual(dailyLevel('2027-02-28'));
    expect(['2027-02-28', '2027-03-01', '2030-01-01'].map(colors)).toEqual([5, 6, 6]);
  });

  it('gives up, with the tally, on a recipe that nothing passes', () => {
    const eras = [{ from: '2026-01-01', recipe: { ...DAILY_RECIPE, minCoverPercent: 100 } }];
    expect(() => searchDaily('2026-01-01', eras)).toThrow('{"sparse":500}');
  });

  it.each(['2025-12-31', '2026-02-30', 'today'])('has no park for %s', (date) => {
    expect(() => dailyLevel(date)).toThrow('There is no park');
  });
});
