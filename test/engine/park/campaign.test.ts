import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawCurve } from '../../../cli/draw-curve.ts';
import { Random } from '../../../engine/core/random.ts';
import { buildLevel } from '../../../engine/park/campaign/build.ts';
import { measureLevel } from '../../../engine/park/campaign/curve.ts';
import { LESSON_TESTS } from '../../../engine/park/campaign/lessons.ts';
import { idOfLevel, planOfLevel } from '../../../engine/park/campaign/plan.ts';
import { makeCandidate } from '../../../engine/park/generator/candidate.ts';
import { cellsOf, footprint } from '../../../engine/park/geometry.ts';
import { proveLevel } from '../../../engine/park/level-proof.ts';
import { formatLevel, readLevelFile } from '../../../engine/park/level-text.ts';
import { formatMoves } from '../../../engine/park/moves.ts';
import { replay } from '../../../engine/park/replay.ts';
import { startRun } from '../../../engine/park/rules.ts';
import { starsOf } from '../../../engine/park/score.ts';
import { chooseTarget, clearsOf, measureBoard, playBot } from '../../../engine/park/solver/bot.ts';
import { packPark } from '../../../engine/park/solver/packed-park.ts';
import { slideNeedOf } from '../../../engine/park/solver/solve.ts';
import { ZONES, zoneOfLevel } from '../../../engine/park/zones.ts';
import { unwrap } from './support/boards.ts';
import { CAMPAIGN } from './support/campaign.ts';

const levels = CAMPAIGN.map(({ level }) => level);
const numbersWhere = (test) => CAMPAIGN.filter(({ level }) => test(level)).map(({ number }) => number);
const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const colorsOf = ({ rides }) => new Set(rides.map(({ color }) => color));

describe('the campaign', () => {
  it('is sixty files', () => {
    expect(readdirSync('levels/park').sort()).toEqual(
      CAMPAIGN.map(({ number }) => `${idOfLevel(number)}.json`),
    );
  });

  it.each(CAMPAIGN)('proves level $number, and replays it to three stars', ({ text }) => {
    const level = unwrap(readLevelFile(text, proveLevel));
    expect(starsOf(unwrap(replay(level, level.solution)), level.target)).toBe(3);
  });

  it.each(CAMPAIGN)(
    'remakes level $number byte for byte from its seed',
    ({ number, text, level: { seed } }) => {
      const { recipe, lesson } = planOfLevel(number);
      const candidate = unwrap(makeCandidate(idOfLevel(number), recipe, seed));
      const { board, minBays, moves } = candidate;
      const record = measureBoard(board);
      const target = chooseTarget(board.bays, minBays, record);
      const bot = { plays: 300, clears: clearsOf(record), threeStars: clearsOf(record, target) };
      const level = { ...board, minBays, target, solution: formatMoves(moves) };
      expect(formatLevel(level, { zone: zoneOfLevel(number), seed, bot })).toBe(text);
      if (lesson) expect(LESSON_TESTS[lesson](candidate)).toBe(true);
    },
  );

  it('brings in each mechanic at the first level of its zone, and rails at level 6', () => {
    const firstWith = (test) => numbersWhere((level) => level.rides.some(test))[0];
    const kinds = ['teacup', 'viking', 'coaster', 'carousel', 'ferris'];
    expect(kinds.map((kind) => firstWith((ride) => ride.kind === kind))).toEqual([1, 1, 1, 11, 31]);
    expect(['rail', 'mystery', 'maintenance'].map((field) => firstWith((ride) => ride[field]))).toEqual([
      6, 11, 21,
    ]);
    expect(numbersWhere(({ obstacles }) => obstacles)[0]).toBe(21);
    expect(numbersWhere(({ queue }) => /\w\w/.test(queue))[0]).toBe(31);
  });

  it('has the planned depots, plazas, bays and colours', () => {
    const sizes = levels.map(({ cols, rows }) => `${cols}×${rows}`);
    expect([sizes[0], sizes[9], ...new Set(sizes.slice(40))]).toEqual(['5×5', '6×7', '7×9']);
    expect([levels[0].plaza, ...ZONES.map((_, zone) => levels[10 * zone + 9].plaza)]).toEqual([
      10, 8, 7, 6, 6, 5, 4,
    ]);
    expect(numbersWhere(({ bays }) => bays !== 4)).toEqual([]);
    expect(
      numbersWhere(({ rides, queue }) => rides.length > 17 || queue.replaceAll(' ', '').length > 127),
    ).toEqual([]);
    expect(levels.slice(50).map((level) => colorsOf(level).size)).toEqual(new Array(10).fill(6));
    expect(colorsOf({ rides: levels.flatMap(({ rides }) => rides) }).size).toBe(8);
  });

  it('covers at least 60% of every depot', () => {
    const covered = ({ rides }) => rides.flatMap((ride) => cellsOf(footprint(ride))).length;
    expect(numbersWhere((level) => covered(level) < 0.6 * level.cols * level.rows)).toEqual([]);
  });

  it('makes slides matter', () => {
    const needs = levels.map((level) => slideNeedOf(level, level.minBays));
    expect(numbersWhere(({ rides }) => rides.some(({ rail }) => rail))).toHaveLength(55);
    expect(needs.filter((need) => need === 'a-bay' || need === 'the-park').length).toBeGreaterThanOrEqual(22);
    expect(needs.filter((need) => need === 'the-park').length).toBeGreaterThanOrEqual(3);
    expect(['a-bay', 'the-park']).toContain(needs[5]);
  });

  it('is plotted in the docs as it is', () => {
    const points = CAMPAIGN.map(({ number, level }) => measureLevel(number, level, level.target));
    expect(readFileSync('docs/curve.svg', 'utf8')).toBe(`${drawCurve(points)}\n`);
  });
});

describe.each([
  { zone: 0, clearPercent: 93, starPercent: 51 },
  { zone: 1, clearPercent: 79 },
  { zone: 2, clearPercent: 64 },
  { zone: 3, clearPercent: 48, starPercent: 14 },
  { zone: 4, clearPercent: 39, starPercent: 14 },
  { zone: 5, clearPercent: 26, starPercent: 14 },
])('zone $zone', ({ zone, clearPercent, starPercent }) => {
  const own = levels.slice(10 * zone, 10 * zone + 10);

  it.each(['published', 'other'])('follows the curve over the %s 300 plays a level', (plays) => {
    const counts = own.map((level) => {
      if (plays === 'published') return level.bot;
      const record = playBot(packPark(startRun(level).state), 300, new Random(`test/${level.id}`));
      return { clears: clearsOf(record), threeStars: clearsOf(record, level.target) };
    });
    const clears = counts.map((count) => count.clears / 3);
    expect(Math.abs(mean(clears) - clearPercent)).toBeLessThanOrEqual(4);
    expect(clears[4]).toBeGreaterThan(Math.max(clears[3], clears[5]));
    expect(clears[9]).toBeLessThan(Math.min(...clears.slice(0, 9)));
    if (starPercent)
      expect(Math.abs(mean(counts.map((count) => count.threeStars / 3)) - starPercent)).toBeLessThanOrEqual(
        4,
      );
  });

  it('can still be generated, every level of it', () => {
    for (let number = 10 * zone + 1; number <= 10 * zone + 10; number++) {
      const effort = { seeds: 15_000, candidates: 2, trialPlays: 10, finalists: 1, finalPlays: 20 };
      const { level, tally } = buildLevel(planOfLevel(number), effort);
      expect(tally.passed).toBe(2);
      expect(proveLevel(level).ok).toBe(true);
    }
  });
});
