import { describe, expect, test } from 'vitest';
import { aimOf } from '../../../engine/chunkey/opponent.ts';
import { isAtRest, sightOf, stepRound } from '../../../engine/chunkey/round.ts';
import { throwSpear } from '../../../engine/chunkey/spear.ts';
import { releaseStone } from '../../../engine/chunkey/stone.ts';
import { KNOBS, STANDARD, windowS } from '../../../engine/chunkey/tuning.ts';
import { judge } from '../../../engine/chunkey/verdict.ts';
import { newMatch } from './support.ts';

const EVEN = { ...STANDARD, frictionPercent: 0, bumpPercent: 0 };
const FOUL = { state: 'foul' };
const planted = (atM) => ({ state: 'planted', fromM: 1, atM, thrownS: 0, landsS: 0 });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`seed ${index}`));
const prepare = (seed, tuning = STANDARD, level = 'easy') => newMatch(seed, ['person', level], tuning).round;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function finish(start, aimOf = (_round) => undefined) {
  const events = [];
  let round = start;
  while (!isAtRest(round)) round = stepRound(round, [aimOf(round)], events);
  return { ...round, events };
}

function rollOut(speed, spears = [FOUL, FOUL], tuning = EVEN, seed = 'even') {
  return finish({ ...prepare(seed, tuning), stone: { atM: 1, speed }, spears });
}

describe('the stone', () => {
  test.each([
    [0, 8.5, 15.05],
    [0.5, 12.25, 31.26],
    [1, 16, 53.33],
  ])('at power %f starts at %f m/s and runs %f m on even ground', (power, speed, runM) => {
    expect(releaseStone(STANDARD, prepare('plain'), power)).toEqual({ atM: 1, speed });
    const { stone, events } = rollOut(speed);
    expect(stone.atM - 1).toBeCloseTo(runM, 2);
    expect(events).toEqual([{ type: 'stopped' }]);
  });

  test('meets a friction that varies by 15% from round to round', () => {
    const shares = many(2000, (seed) => prepare(seed).luck.ground.friction / 2.4);
    expect(Math.min(...shares)).toBeCloseTo(0.85, 2);
    expect(Math.max(...shares)).toBeCloseTo(1.15, 2);
  });

  test('is carried both short and long by bumps', () => {
    const bumpy = { ...EVEN, bumpPercent: 25 };
    const offsM = many(200, (seed) => rollOut(12.25, undefined, bumpy, seed).stone.atM - 32.26);
    expect(Math.min(...offsM)).toBeLessThan(-2);
    expect(Math.max(...offsM)).toBeGreaterThan(2);
    expect(Math.abs(mean(offsM))).toBeLessThan(0.4);
  });

  test('stops at the end of the 64 m field', () => {
    expect(rollOut(20).stone).toEqual({ atM: 64, speed: 0 });
  });
});

describe('a planted spear', () => {
  /** Where a stone rolled at 12 m/s has slowed to a speed. It would stop at 31 m. */
  const placeOf = (speed) => 31 - speed ** 2 / 4.8;

  test('catches a stone under 3.2 m/s', () => {
    const { stone, spears, events } = rollOut(12, [planted(placeOf(3.19)), FOUL]);
    expect([stone.atM, spears[0].state]).toEqual([placeOf(3.19), 'planted']);
    expect(events).toEqual([{ type: 'caught', side: 0 }]);
  });

  test.each([3.21, 8])('is toppled by a stone at %f m/s, which keeps 70%% of its speed', (speed) => {
    const { stone, spears, events } = rollOut(12, [FOUL, planted(placeOf(speed))]);
    expect(stone.atM).toBeCloseTo(placeOf(speed) + (0.7 * speed) ** 2 / 4.8, 6);
    expect(spears[1].state).toBe('toppled');
    expect(events).toEqual([{ type: 'toppled', side: 1 }, { type: 'stopped' }]);
  });

  test('can catch a stone that the other has slowed, even a centimetre on', () => {
    const { events } = rollOut(12, [planted(placeOf(4) + 0.01), planted(placeOf(4))]);
    expect(events).toEqual([
      { type: 'toppled', side: 1 },
      { type: 'caught', side: 0 },
    ]);
  });

  test('does nothing behind the stone or beyond its stop, nor while it still flies', () => {
    expect(rollOut(12, [planted(0.5), planted(31.1)]).stone.atM).toBeCloseTo(31);
    expect(rollOut(12, [{ ...planted(10), state: 'flying', landsS: 2 }, FOUL]).stone.atM).toBeCloseTo(31);
  });
});

describe('a throw', () => {
  const throwIn = (step) =>
    finish({ ...prepare('window', EVEN), stone: { atM: 1, speed: 12 } }, ({ steps }) =>
      steps + 1 === step ? 50 : undefined,
    ).spears[0];

  test('is allowed for 4.3 s, until the runners reach the line at 19 m', () => {
    expect(windowS(STANDARD)).toBeCloseTo(4.29, 2);
    expect(throwIn(60).fromM).toBeCloseTo(5.2);
    expect(throwIn(257).fromM).toBeCloseTo(18.99);
    expect(throwIn(258)).toEqual(FOUL);
  });

  test.each([10, 40])('over %i m is normally spread, with a deviation of 2.5%%', (lengthM) => {
    const offs = many(5000, (seed) => {
      const [error] = prepare(seed).luck.errors;
      const { atM } = throwSpear(
        { kind: 'ash', wind: 0, fromM: 5, aimM: 5 + lengthM, thrownS: 1, error },
        STANDARD,
      );
      return (atM - 5 - lengthM) / (0.025 * lengthM);
    });
    const shareWithin = (deviations) => mean(offs.map((off) => Number(Math.abs(off) < deviations)));
    expect(mean(offs)).toBeCloseTo(0, 1);
    expect(Math.sqrt(mean(offs.map((off) => off * off)))).toBeCloseTo(1, 1);
    expect(Math.abs(shareWithin(1) - 0.683)).toBeLessThan(0.02);
    expect(Math.abs(shareWithin(2) - 0.954)).toBeLessThan(0.01);
  });
});

describe('the opponent', () => {
  test.each([
    ['easy', 0.3, 0.6, 1.6],
    ['normal', 0.15, 1.3, 2.8],
    ['hard', 0.06, 2.4, 3.9],
  ])('on %s misjudges by up to %f, and throws from %f to %f s', (level, misjudge, earliestS, latestS) => {
    const lucks = many(2000, (seed) => prepare(seed, STANDARD, level).luck);
    const range = (values) => [Math.min(...values), Math.max(...values)];
    const near = (...values) => values.map((value) => expect.closeTo(value, 2));
    const shares = lucks.map(({ plans, ground }) => plans[1].guessedFriction / ground.friction - 1);
    expect(range(shares)).toEqual(near(-misjudge, misjudge));
    expect(range(lucks.map(({ plans }) => plans[1].throwS))).toEqual(near(earliestS, latestS));
  });

  test('aims at the stop by position, speed and its guess alone', () => {
    const exact = { ...EVEN, normalMisjudgePercent: 0, spearErrorPercent: 0 };
    const { spears } = finish({ ...prepare('aim', exact, 'normal'), stone: { atM: 1, speed: 12 } });
    expect(spears[1].atM).toBeCloseTo(31, 6);
  });

  test('on hard aims short for a catch, unless the stone would be past before the spear lands', () => {
    const round = prepare('aim', EVEN, 'hard');
    const plan = { ...round.luck.plans[1], guessedFriction: 2 };
    const seeing = (speed) => sightOf({ ...round, steps: 156, stone: { atM: 30, speed } }, 1);
    expect(aimOf(seeing(8), plan)).toBeCloseTo(46 - 2.4 ** 2 / 4);
    expect(aimOf(seeing(1), plan)).toBe(30.25);
  });

  test('never fouls, and every round ends, with the sliders at any ends', () => {
    for (let corner = 0; corner < 2 ** 16; corner += 331) {
      const ends = Object.entries(KNOBS).map(([knob, { min, max }], bit) => [
        knob,
        (corner >> bit) & 1 ? max : min,
      ]);
      const tuning = Object.fromEntries(ends);
      const { spears, stone } = finish({
        ...prepare(`${corner}`, tuning, 'hard'),
        stone: releaseStone(tuning, prepare('plain'), 0.5),
      });
      expect(
        [spears[1].atM, stone.atM].every((atM) => atM >= 0 && atM <= 64),
        `corner ${corner}`,
      ).toBe(true);
    }
  });
});

test.each([
  ['the nearer spear scores 1', [planted(31), planted(28)], 0, 1],
  ['a spear at 25 cm scores 2', [planted(31), planted(29.75)], 1, 2],
  ['a spear at 26 cm scores 1', [planted(30.26), planted(31)], 0, 1],
  ['only the nearer of two close spears scores', [planted(30.2), planted(29.9)], 1, 2],
  ['a toppled spear counts from where it landed', [{ ...planted(29), state: 'toppled' }, planted(33)], 0, 1],
  ['any spear beats a foul', [FOUL, planted(64)], 1, 1],
  ['two fouls score nothing', [FOUL, FOUL], undefined, 0],
  ['a tie scores nothing', [planted(29), planted(31)], undefined, 0],
])('%s', (_, spears, winner, points) => {
  expect(judge({ tuning: STANDARD, stone: { atM: 30, speed: 0 }, spears })).toMatchObject({ winner, points });
});
