import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  compareOutcomes,
  countAhead,
  topPercent,
  viewOf,
} from '../../../../../client/games/park/social/ranking/standings.ts';
import { compareScores } from '../../../../../engine/park/score.ts';

const bar = (stars, peak, count) => ({ stars, peak, count });
const entry = (rank, name, ms) => ({ rank, name, stars: 3, peak: 2, ms });
const standing = (rank, total, ms) => ({ rank, total, best: { stars: 3, peak: 2, ms } });
const listed = (rows) => rows.map((row) => `${row.rank} ${row.name}${row.own ? '*' : ''}`);

describe('the percentile', () => {
  const spread = [bar(3, 2, 1), bar(3, 3, 249), bar(2, 4, 750)];

  test.each([
    [3, 2, 1],
    [3, 3, 25],
  ])('of %i stars at peak %i is the top %i in a hundred', (stars, peak, percent) => {
    expect(topPercent(spread, { stars, peak })).toBe(percent);
  });

  test('is only for the better half, and the others are told how many did better', () => {
    const [two, second] = [[bar(3, 2, 1), bar(2, 4, 1)], { stars: 2, peak: 4 }];
    expect([topPercent(two, second), countAhead(two, second)]).toEqual([undefined, 1]);
    expect(topPercent(two, { stars: 3, peak: 2 })).toBe(50);
  });
});

describe("the player's row", () => {
  const top = [entry(1, 'Ara', 5000), entry(2, 'Bo', 7000), entry(2, 'Cy', 7000), entry(4, 'Di', 9000)];
  const ranking = {
    total: 4,
    top,
    spread: [bar(3, 2, 4)],
    times: { binMs: 60_000, groups: [{ stars: 3, peak: 2, counts: [4] }] },
  };

  test.each([
    ['is marked among equals', 'Cy', standing(2, 4, 7000), ['1 Ara', '2 Bo', '2 Cy*', '4 Di']],
    ['is put into an older list', 'Eun', standing(2, 5, 6000), ['1 Ara', '2 Eun*', '3 Bo', '3 Cy', '5 Di']],
    [
      'comes after equals who were first',
      'Eun',
      standing(1, 5, 5000),
      ['1 Ara', '1 Eun*', '3 Bo', '3 Cy', '5 Di'],
    ],
    ['moves up after a better run', 'Di', standing(1, 4, 4000), ['1 Di*', '2 Ara', '3 Bo', '3 Cy']],
    ['takes a new name', 'Dee', standing(4, 4, 9000), ['1 Ara', '2 Bo', '2 Cy', '4 Dee*']],
    ["leaves a namesake's alone", 'Di', standing(4, 5, 8000), ['1 Ara', '2 Bo', '2 Cy', '4 Di*', '5 Di']],
  ])('%s', (_, name, own, expected) => {
    expect(listed(viewOf(ranking, name, own).rows)).toEqual(expected);
  });
});

describe('the view', () => {
  const BIN_MS = 4000;
  const isAlike = (a, b) => a.stars === b.stars && a.peak === b.peak;
  const rankIn = (field, score) => 1 + field.filter((other) => compareScores(other, score) < 0).length;
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  /** What the server would answer for these players. */
  function rankingOf(field) {
    const sorted = field.toSorted(compareScores);
    const outcomes = sorted.filter((each, index) => index === 0 || !isAlike(each, sorted[index - 1]));
    const groups = outcomes.map(({ stars, peak }) => {
      const counts = Array(32).fill(0);
      for (const each of field)
        if (isAlike(each, { stars, peak })) counts[Math.min(31, Math.floor(each.ms / BIN_MS))]++;
      return { stars, peak, counts };
    });
    return {
      total: field.length,
      top: sorted.slice(0, 100).map((each) => ({ ...each, rank: rankIn(field, each) })),
      spread: groups.map(({ stars, peak, counts }) => bar(stars, peak, sum(counts))),
      times: { binMs: BIN_MS, groups },
    };
  }

  const score = fc
    .tuple(fc.constantFrom([3, 2], [3, 3], [2, 4]), fc.integer({ min: 10, max: 300 }))
    .map(([[stars, peak], halves]) => ({ stars, peak, ms: halves * 500 }));
  const crowd = (maxLength) =>
    fc
      .array(score, { maxLength, size: 'max' })
      .map((all) => all.map((each, id) => ({ ...each, name: `p${id}` })));

  test('is exactly a plain count when the list and the standing are of one moment', () => {
    fc.assert(
      fc.property(crowd(300), score, (others, best) => {
        const field = [...others, { ...best, name: 'Me' }];
        const ranking = rankingOf(field);
        const view = viewOf(ranking, 'Me', { best, rank: rankIn(field, best), total: field.length });
        const tied = others.filter((each) => isAlike(each, best));
        expect(view.place).toEqual({
          best,
          rank: rankIn(field, best),
          isApproximate: false,
          tied: tied.length,
          faster: tied.filter((each) => each.ms < best.ms).length,
        });
        expect([view.total, view.spread]).toEqual([field.length, ranking.spread]);
        expect(view.times.counts).toEqual(ranking.times.groups.find((each) => isAlike(each, best)).counts);
      }),
      { seed: 14, numRuns: 300 },
    );
  });

  test('adds up whichever is older, whatever run the list has, and when the rank is an estimate', () => {
    const ages = fc.record({
      isListOlder: fc.boolean(),
      listed: fc.constantFrom('this run', 'a worse run', 'no run'),
      error: fc.constantFrom(0, 0, -0.01, 0.01),
    });
    fc.assert(
      fc.property(crowd(300), crowd(40), score, ages, (early, late, best, { isListOlder, listed, error }) => {
        const [forList, forRank] = isListOlder ? [early, [...early, ...late]] : [[...early, ...late], early];
        const own = { 'this run': [best], 'a worse run': [{ stars: 2, peak: 4, ms: 151_000 }], 'no run': [] }[
          listed
        ];
        const { total, rows, spread, times, place } = viewOf(
          rankingOf([...forList, ...own.map((run) => ({ ...run, name: 'Me' }))]),
          'Me',
          {
            best,
            rank: Math.round(rankIn(forRank, best) * (1 + error)),
            total: forRank.length + 1,
            ...(error && { provisional: true }),
          },
        );
        const better = sum(
          spread.filter((each) => compareOutcomes(each, best) < 0).map((each) => each.count),
        );
        expect(place.rank).toBe(1 + better + place.faster);
        expect(place.faster).toBeLessThanOrEqual(place.tied);
        expect(sum(spread.map((each) => each.count))).toBe(total);
        expect(spread.find((each) => isAlike(each, best)).count).toBe(place.tied + 1);
        expect(sum(times.counts)).toBe(place.tied + 1);
        expect(sum(times.counts.slice(0, times.ownBin))).toBeLessThanOrEqual(place.faster);
        expect(sum(times.counts.slice(0, times.ownBin + 1))).toBeGreaterThan(place.faster);
        if (total <= 100) expect(rows).toHaveLength(total);
        for (const row of rows) {
          expect(row.rank).toBe(rankIn(rows, row));
          expect(Math.sign(row.rank - place.rank)).toBe(Math.sign(compareScores(row, best)));
        }
        if (!error && !place.isApproximate) expect(place.rank).toBe(rankIn(forRank, best));
      }),
      { seed: 14, numRuns: 500 },
    );
  });

  test('marks an estimate as approximate, and every rank of a list that lacks a shard', () => {
    const ranking = rankingOf(
      Array.from({ length: 150 }, (_, index) => entry(0, `p${index}`, 5000 + index * 100)),
    );
    const estimate = { ...standing(121, 150, 17_000), provisional: true };
    const whole = viewOf(ranking, 'p120', estimate);
    expect([whole.place.isApproximate, whole.rows.some((row) => row.isApproximate)]).toEqual([true, false]);
    const partial = viewOf({ ...ranking, provisional: true }, 'p0', standing(1, 150, 5000));
    expect([partial.place, ...partial.rows].every((each) => each.isApproximate)).toBe(true);
  });
});
