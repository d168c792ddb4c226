import { describe, expect, test } from 'vitest';
import { chunkey, powerAfter, rollerOf, winnerOf } from '../../../engine/chunkey/match.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';
import { reasonFor } from '../../../engine/chunkey/verdict.ts';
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
    expect(play(theirs, KEY, 107)).toMatchObject({ phase: 'running', holds: [{ aimM: 1 }, undefined] });
  });

  test('tuning changes the next round, not the one under way', () => {
    const tune = { type: 'tune', tuning: { ...STANDARD, lineM: 10 } };
    expect(play(start, tune).round.tuning.lineM).toBe(10);
    expect(play(rolled, tune).round.tuning.lineM).toBe(19);
    expect(play(rolled, tune, 660).round.tuning.lineM).toBe(10);
  });
});

describe('two people', () => {
  const two = newMatch('two', ['person', 'person'], EXACT);
  const right = (input) => ({ ...input, side: 1 });

  test('roll in turn, and only the roller can', () => {
    expect(play(two, right(KEY), 20, right(RELEASE), 600).phase).toBe('ready');
    const second = newMatch('two', ['person', 'person'], EXACT, { roundsPlayed: 1 });
    expect(play(second, KEY, RELEASE, 600).phase).toBe('ready');
    expect(play(second, KEY, right(KEY), 44, right(RELEASE)).round.stone.speed).toBe(16);
  });

  test('aim at the same time, one by finger and one by key, and may throw in one step', () => {
    const rolled = play(two, KEY, 20, RELEASE);
    const aiming = play(rolled, right(KEY), { type: 'press', atM: 20 }, { type: 'point', atM: 33 }, 57);
    const { spears } = chunkey.step(aiming, [RELEASE, right(RELEASE)]).state.round;
    expect(spears.map(({ atM }) => atM)).toEqual([33, expect.closeTo(19)]);
  });

  test("one's throw leaves the other aiming", () => {
    const thrown = play(two, KEY, RELEASE, right({ type: 'press', atM: 25 }), KEY, 9, RELEASE);
    expect(thrown).toMatchObject({
      holds: [undefined, { aimM: 25 }],
      round: { spears: [{ state: 'flying' }, { state: 'held' }] },
    });
  });

  test("nobody can play the computer's side", () => {
    expect(play(start, right(KEY)).holds).toEqual([undefined, undefined]);
  });
});

test('a match counts as tuned once a stone is rolled under changed numbers, and not before', () => {
  const reset = { type: 'tune', tuning: STANDARD };
  expect(play(start, 60, reset, KEY, RELEASE).standing.isTuned).toBe(false);
  expect(play(start, KEY, RELEASE, reset, 900).standing.isTuned).toBe(true);
});

describe('a press held over from the verdict', () => {
  function until(phase, from) {
    let match = from;
    while (match.phase !== phase) match = play(match, 1);
    return match;
  }
  const POINT = { type: 'press', atM: 30 };
  const running = play(start, KEY, 20, RELEASE);

  test.each([
    ['during it', play(until('judged', running), POINT)],
    ['before it', play(running, POINT)],
  ])('throws in the next round, if it began %s', (_, holding) => {
    const next = until('running', until('ready', holding));
    expect(play(next, 30, RELEASE).round.spears[0]).toMatchObject({ state: 'flying', atM: 30 });
  });

  test('rolls with the power built up since the round began', () => {
    const theirs = newMatch('match', ['person', 'easy'], EXACT, { roundsPlayed: 1 });
    const ready = until('ready', play(until('judged', theirs), KEY));
    expect(play(ready, 44, RELEASE).round.stone.speed).toBe(16);
  });
});

test.each([
  ['nearer', [1, 2], 0, 1],
  ['close', [0.1, undefined], 0, 2],
  ['caught', [3, 0], 1, 2],
  ['foul', [undefined, 9], 1, 1],
  ['fouls', [undefined, undefined], undefined, 0],
  ['tie', [2, 2], undefined, 0],
])('the reason for a verdict can be %s', (reason, gapsM, winner, points) => {
  expect(reasonFor({ gapsM, winner, points })).toBe(reason);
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
