import { describe, expect, test } from 'vitest';
import { rowsWith, spreadWith, topPercent } from '../../client/online/ranking/standings.ts';

const bar = (stars, peak, count) => ({ stars, peak, count });
const entry = (rank, name, ms) => ({ rank, name, stars: 3, peak: 2, ms });
const standing = (rank, total, ms) => ({ rank, total, best: { stars: 3, peak: 2, ms } });
const listed = (rows) => rows.map((row) => `${row.rank} ${row.name}${row.own ? '*' : ''}`);

describe('the percentile', () => {
  const spread = [bar(3, 2, 1), bar(3, 3, 249), bar(2, 4, 750)];

  test.each([
    [3, 2, 1],
    [3, 3, 25],
    [2, 4, 100],
  ])('of %i stars at peak %i is the top %i in a hundred', (stars, peak, percent) => {
    expect(topPercent(spread, { stars, peak })).toBe(percent);
  });

  test('counts the player once, whether or not the cached spread did', () => {
    const ranking = { total: 3, top: [], spread: [bar(3, 2, 1), bar(2, 4, 2)] };
    expect(spreadWith(ranking, standing(1, 3, 9000))).toEqual(ranking.spread);
    expect(spreadWith(ranking, standing(1, 4, 9000))).toEqual([bar(3, 2, 2), bar(2, 4, 2)]);
    expect(spreadWith({ total: 0, top: [], spread: [] }, standing(1, 1, 9000))).toEqual([bar(3, 2, 1)]);
  });
});

describe("the player's row", () => {
  const top = [entry(1, 'Ara', 5000), entry(2, 'Bo', 7000), entry(2, 'Cy', 7000), entry(4, 'Di', 9000)];
  const ranking = { total: 4, top, spread: [] };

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
    ['is absent below the top 100', 'Di', standing(101, 200, 99_000), ['1 Ara', '2 Bo', '2 Cy', '4 Di']],
  ])('%s', (_, name, own, expected) => {
    expect(listed(rowsWith(ranking, name, own))).toEqual(expected);
  });
});
