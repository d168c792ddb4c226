import { describe, expect, test } from 'vitest';
import { FIELDS, RIVALS } from '../../../engine/chunkey/roster.ts';
import { setRolling, sightOf, stepRound } from '../../../engine/chunkey/round.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';
import { habitsOf, newMatch, playOut, throwsOf } from './support.ts';

describe.each(RIVALS)('%s', (rival) => {
  const rolling = (tuning = STANDARD) =>
    setRolling(newMatch('seen', ['person', rival], tuning, { field: 'mud' }).round, { atM: 1, speed: 15 });

  function untilThrown(start) {
    let round = start;
    while (round.spears[1].state === 'held') round = stepRound(round, [], []);
    return round;
  }

  test('plans the same whatever the hidden friction and bumps are', () => {
    const [rough, even] = [rolling(), rolling({ ...STANDARD, frictionPercent: 0, bumpPercent: 0 })];
    expect(rough.luck.ground.friction).not.toBe(even.luck.ground.friction);
    expect(rough.luck.plans[1]).toEqual(even.luck.plans[1]);
  });

  test('throws the same whatever is hidden ahead of the stone, and not if the roll so far looked different', () => {
    const start = rolling();
    const { ground } = start.luck;
    const thrown = untilThrown(start);
    const firstUnfelt = Math.floor(thrown.stone.atM / 4) + 2;
    const bumps = ground.bumps.map((bump, index) => (index < firstUnfelt ? bump : 0.8));
    const on = (change) =>
      untilThrown({ ...start, luck: { ...start.luck, ground: { ...ground, ...change } } });
    expect(bumps).not.toEqual(ground.bumps);
    expect(on({ bumps }).spears[1]).toEqual(thrown.spears[1]);
    expect(on({ friction: ground.friction * 1.2 }).spears[1].atM).not.toBe(thrown.spears[1].atM);
  });

  test('never fouls, on any field', () => {
    const throws = FIELDS.flatMap((field) => throwsOf(rival, field, 3));
    expect(throws.filter(({ thrownS }) => thrownS === undefined)).toEqual([]);
  });
});

test('what a rival is shown of a round owes nothing to its luck', () => {
  const { round } = newMatch('seen', ['person', 'reader'], STANDARD, { field: 'slope' });
  expect(sightOf({ ...round, luck: undefined }, 1)).toEqual(sightOf(round, 1));
});

test('the rolls that the reader remembers show the friction of the day', () => {
  const { standing, round } = playOut(newMatch('day', ['easy', 'reader'], STANDARD, { field: 'clay' }));
  expect(standing.readings).toHaveLength(standing.roundsPlayed);
  for (const reading of standing.readings)
    expect(Math.abs(reading / round.luck.ground.friction - 1)).toBeLessThan(0.1);
});

describe('over 40 matches on clay', () => {
  const throws = Object.fromEntries(RIVALS.map((rival) => [rival, throwsOf(rival, 'clay', 40)]));
  const habits = (rival, isCounted = (_throw) => true) => habitsOf(throws[rival].filter(isCounted));
  const ofOthers = (rival, habit) =>
    RIVALS.filter((other) => other !== rival).map((other) => habits(other)[habit]);

  test('the catcher throws a second before any other, and furthest short', () => {
    expect(habits('catcher').thrownS).toBeLessThan(Math.min(...ofOthers('catcher', 'thrownS')) - 1);
    expect(habits('catcher').shortM).toBeGreaterThan(Math.max(...ofOthers('catcher', 'shortM')));
  });

  test('the patient one throws a second after any other', () => {
    expect(habits('patient').thrownS).toBeGreaterThan(Math.max(...ofOthers('patient', 'thrownS')) + 1);
  });

  test('the long one rolls 5 m past any other', () => {
    expect(habits('long').rolledM).toBeGreaterThan(Math.max(...ofOthers('long', 'rolledM')) + 5);
  });

  test('the reader halves its miss by the fifth round, and the long one does not', () => {
    const gain = (rival) =>
      habits(rival, ({ roundsPlayed }) => roundsPlayed === 0).missM /
      habits(rival, ({ roundsPlayed }) => roundsPlayed >= 4).missM;
    expect(gain('reader')).toBeGreaterThan(2);
    expect(gain('long')).toBeLessThan(1.3);
  });

  test('the daring one, when behind, both catches more and is toppled more', () => {
    const [risky, safe] = [true, false].map((behind) =>
      habits('daring', ({ isBehind }) => isBehind === behind),
    );
    expect(risky.caught).toBeGreaterThan(safe.caught * 1.3);
    expect(risky.toppled).toBeGreaterThan(safe.toppled * 3);
  });
});
