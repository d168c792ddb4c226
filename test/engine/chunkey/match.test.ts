import { describe, expect, test } from 'vitest';
import { chunkey, powerAfter, rollerOf, winnerOf } from '../../../engine/chunkey/match.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';
import { newMatch, winRate } from './support.ts';

const EXACT = { ...STANDARD, spearErrorPercent: 0 };
const [KEY, RELEASE] = [{ type: 'press' }, { type: 'release' }];
const start = newMatch('match', ['person', 'easy'], EXACT);

/** Each part of a script is an input, which takes one step, or a number of steps to wait. */
function play(from, ...script) {
  const steps = script.flatMap((part) => (typeof part === 'number' ? Array(part).fill([]) : [[part]]));
  return steps.reduce((match, inputs) => chunkey.step(match, inputs).state, from);
}

describe('rolling', () => {
  test('the power rises for 0.75 s, falls for 0.75 s, and goes on so', () => {
    const powers = [0, 9, 45, 54, 90, 135].map((steps) => powerAfter(steps, STANDARD));
    expect(powers).toEqual([0, 0.2, 1, 0.8, 0, 1].map((power) => expect.closeTo(power)));
  });

  test('waits for the release, and takes the power of that moment', () => {
    expect(play(start, 600, RELEASE, KEY, 600).phase).toBe('ready');
    expect(play(start, KEY, 44, RELEASE).round.stone.speed).toBe(16);
  });

  test('is called off by a cancelled press', () => {
    expect(play(start, KEY, 20, { type: 'cancel' }, RELEASE).phase).toBe('ready');
  });
});

describe('throwing', () => {
  const rolled = play(start, KEY, 20, RELEASE);

  test('a pointer throws to where it was let go, once', () => {
    const thrown = play(rolled, { type: 'press', atM: 20 }, { type: 'point', atM: 33 }, 30, RELEASE);
    expect(thrown.round.spears[0]).toMatchObject({ state: 'flying', atM: 33 });
    expect(play(thrown, { type: 'press', atM: 50 }, RELEASE).round.spears[0].atM).toBe(33);
  });

  test('a held key pushes the aim out from the stone at 18 m/s', () => {
    const later = play(rolled, 30);
    expect(play(later, KEY, 59, RELEASE).round.spears[0].atM).toBeCloseTo(later.round.stone.atM + 18);
  });

  test("a key held through the computer's roll starts its aim with the stone", () => {
    const theirs = newMatch('match', ['person', 'easy'], EXACT, { roundsPlayed: 1 });
    expect(play(theirs, KEY, 107)).toMatchObject({ phase: 'running', hold: { aimM: 1 } });
  });

  test('tuning changes the next round, not the one under way', () => {
    const tune = { type: 'tune', tuning: { ...STANDARD, lineM: 10 } };
    expect(play(start, tune).round.tuning.lineM).toBe(10);
    expect(play(rolled, tune).round.tuning.lineM).toBe(19);
    expect(play(rolled, tune, 660).round.tuning.lineM).toBe(10);
  });
});

test('the roll alternates, and the first to 7 wins', () => {
  let match = newMatch('whole', ['normal', 'normal']);
  const [rollers, leads, points] = [[], [], [0, 0]];
  while (match.phase !== 'over') {
    const { state, events } = chunkey.step(match, []);
    match = state;
    for (const { type, verdict } of events) {
      if (type === 'rolled') rollers.push(rollerOf(match));
      if (type !== 'judged') continue;
      points[verdict.winner] += verdict.points;
      leads.push(Math.max(...points));
    }
  }
  expect(rollers).toEqual(rollers.map((_, index) => index % 2));
  expect(match.standing.scores).toEqual(points);
  expect(leads.findIndex((lead) => lead >= 7)).toBe(leads.length - 1);
  expect(points[winnerOf(match)]).toBeGreaterThanOrEqual(7);
});

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])('%s beats %s over 1,000 matches', (level, against) => {
  // Between equals, chance would keep the rate under 0.55.
  expect(winRate(level, against, 1000)).toBeGreaterThan(0.75);
});
