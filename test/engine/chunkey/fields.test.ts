import { describe, expect, test } from 'vitest';
import { layField } from '../../../engine/chunkey/field.ts';
import { PLAIN_GEAR } from '../../../engine/chunkey/gear.ts';
import { FIELDS, SPEARS, STONES } from '../../../engine/chunkey/roster.ts';
import { isAtRest, setRolling, stepRound } from '../../../engine/chunkey/round.ts';
import { frictionShown, stopOf } from '../../../engine/chunkey/sight.ts';
import { landingOf, throwSpear } from '../../../engine/chunkey/spear.ts';
import { releaseStone } from '../../../engine/chunkey/stone.ts';
import { KNOBS, STANDARD } from '../../../engine/chunkey/tuning.ts';
import { Random } from '../../../engine/core/random.ts';
import { newMatch, rankPairs, winRate } from './support.ts';

const EVEN = { ...STANDARD, frictionPercent: 0, bumpPercent: 0 };
const OPEN = { field: 'plaza', stretches: [], wind: 0 };
const FOUL = { state: 'foul' };
const withStretch = (surface) => ({ ...OPEN, stretches: [{ surface, fromM: 10, toM: 14 }] });

function roundOn(field, { seed = 'field', stone = 'granite', tuning = EVEN, roundsPlayed = 0 } = {}) {
  const gear = [0, 1].map(() => ({ ...PLAIN_GEAR, stone }));
  return newMatch(seed, ['person', 'person'], tuning, { field, gear, roundsPlayed }).round;
}

function rollOut(start, speed = 12, spears = [FOUL, FOUL]) {
  const events = [];
  let round = { ...setRolling(start, { atM: 1, speed }), spears };
  while (!isAtRest(round)) round = stepRound(round, [], events);
  return { ...round, events };
}

const stopM = (lie, stone = 'granite') => rollOut({ ...roundOn('plaza', { stone }), lie }).stone.atM;
/** How much sooner than on open ground a stone stops. */
const lostM = (lie, stone = 'granite') => stopM(OPEN, stone) - stopM(lie, stone);

describe('a field', () => {
  test.each([
    ['mud', 8],
    ['sand', 2.8],
    ['uphill', 2.4],
    ['downhill', -2.2],
  ])('with 4 m of %s takes %f m off a roll, and tells when the stone gets there', (surface, metres) => {
    const { stone, events } = rollOut({ ...roundOn('plaza'), lie: withStretch(surface) });
    expect(Math.abs(31 - stone.atM - metres)).toBeLessThan(0.3);
    expect(events).toEqual([{ type: 'entered', surface }, { type: 'stopped' }]);
  });

  test('of clay, or with the wind behind, lets the stone run on', () => {
    expect(lostM({ ...OPEN, field: 'clay' })).toBeLessThan(-15);
    expect(lostM({ ...OPEN, wind: 5 })).toBeLessThan(-4);
    expect(lostM({ ...OPEN, wind: -5 })).toBeGreaterThan(3);
  });

  test.each(FIELDS)('%s holds nothing unseen but its friction and bumps', (field) => {
    for (const [index, stone] of [...STONES, ...STONES].entries()) {
      const start = roundOn(field, { seed: `${index}`, stone });
      const end = rollOut(start, 10);
      expect(Math.abs(stopOf(start, end.roll.from, 2.4) - end.stone.atM)).toBeLessThan(0.6);
      expect(frictionShown(end, end.roll)).toBeCloseTo(2.4, 0);
    }
  });

  test.each(['mud', 'sand', 'slope'] as const)(
    '%s lies anew each round, in order and on the field',
    (field) => {
      const lies = Array.from({ length: 200 }, (_, index) => layField(field, new Random(`${index}`)));
      for (const { stretches } of lies) {
        const edges = [1, ...stretches.flatMap(({ fromM, toM }) => [fromM, toM]), 64];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }
      expect(new Set(lies.map(({ stretches }) => stretches[0].fromM)).size).toBe(200);
    },
  );

  test('keeps its friction through a match, except for the plaza', () => {
    const rangeOn = (field) => {
      const rounds = Array.from({ length: 40 }, (_, roundsPlayed) =>
        roundOn(field, { tuning: STANDARD, roundsPlayed }),
      );
      const frictions = rounds.map(({ luck }) => luck.ground.friction / 2.4);
      return Math.max(...frictions) - Math.min(...frictions);
    };
    expect(rangeOn('clay')).toBeLessThan(0.06);
    expect(rangeOn('plaza')).toBeGreaterThan(0.25);
  });

  test('brings every stone to rest on it, with the sliders at any ends', () => {
    const random = new Random('corners');
    for (let index = 0; index < 150; index++) {
      const tuning = Object.fromEntries(
        Object.entries(KNOBS).map(([knob, { min, max }]) => [knob, random.pick([min, max])]),
      );
      const start = roundOn(random.pick(FIELDS), { seed: `${index}`, stone: random.pick(STONES), tuning });
      const { atM } = rollOut(start, releaseStone(tuning, start, 1).speed).stone;
      expect(atM > 1 && atM <= 64).toBe(true);
    }
  });
});

describe('the stones', () => {
  const ascending = (measure) => STONES.toSorted((a, b) => measure(a) - measure(b));

  test('trade a long roll against soft ground, and soft ground against wind', () => {
    expect(ascending((stone) => stopM(OPEN, stone))).toEqual(['sandstone', 'granite', 'quartz']);
    expect(ascending((stone) => lostM(withStretch('mud'), stone))).toEqual([
      'sandstone',
      'granite',
      'quartz',
    ]);
    expect(ascending((stone) => lostM({ ...OPEN, wind: -5 }, stone))).toEqual([
      'quartz',
      'granite',
      'sandstone',
    ]);
  });

  test.each([
    ['sandstone', 3.6, 'caught'],
    ['granite', 3.6, 'toppled'],
    ['granite', 2.9, 'caught'],
    ['quartz', 2.9, 'toppled'],
  ])('%s at %f m/s is %s', (stone, speed, type) => {
    const planted = { state: 'planted', fromM: 1, atM: 1.01, thrownS: 0, landsS: 0 };
    expect(rollOut(roundOn('plaza', { stone }), speed, [planted, FOUL]).events[0].type).toBe(type);
  });

  test("the one that is rolled is the roller's", () => {
    const gear = [
      { ...PLAIN_GEAR, stone: 'quartz' },
      { ...PLAIN_GEAR, stone: 'sandstone' },
    ];
    const rolled = [0, 1].map(
      (roundsPlayed) => newMatch('own', ['person', 'easy'], EVEN, { gear, roundsPlayed }).round.stoneKind,
    );
    expect(rolled).toEqual(['quartz', 'sandstone']);
  });
});

describe('the spears', () => {
  const aim = (kind, aimM, wind = 0) => ({ kind, fromM: 5, aimM, wind });
  const ascending = (measure) => SPEARS.toSorted((a, b) => measure(a) - measure(b));
  const thrown = (kind, aimM) => throwSpear({ ...aim(kind, aimM), thrownS: 0, error: 0 }, STANDARD);

  test('each is the best at one of reach, speed and accuracy', () => {
    expect(SPEARS.map((kind) => thrown(kind, 64).atM)).toEqual([64, 37, 31]);
    expect(ascending((kind) => thrown(kind, 25).landsS)).toEqual(['cane', 'ash', 'hickory']);
    expect(ascending((kind) => landingOf(aim(kind, 25), STANDARD).spreadM)).toEqual([
      'hickory',
      'ash',
      'cane',
    ]);
  });

  test('wind carries and scatters them, cane the most', () => {
    expect(ascending((kind) => landingOf(aim(kind, 25, 6), STANDARD).atM)).toEqual([
      'hickory',
      'ash',
      'cane',
    ]);
    const [calm, against] = [0, -6].map((wind) => landingOf(aim('ash', 25, wind), STANDARD));
    expect(against.atM).toBeLessThan(calm.atM - 0.9);
    expect(against.spreadM).toBeGreaterThan(calm.spreadM * 2);
  });
});

test('no stone and spear is best on every field: the best on sand and the best on clay each lose on the other', () => {
  const [sand, clay] = ['sand', 'clay'].map((field) => rankPairs('hard', field, 12)[0]);
  expect(winRate('hard', 'hard', 200, 'sand', [sand, clay])).toBeGreaterThan(0.6);
  expect(winRate('hard', 'hard', 200, 'clay', [clay, sand])).toBeGreaterThan(0.6);
});
