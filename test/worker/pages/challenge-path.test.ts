import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  challengeOf,
  formatChallenge,
  isPossibleRecord,
  parseChallenge,
} from '../../../engine/park/challenge.ts';
import { addDays } from '../../../engine/site/calendar.ts';

const challenges = fc.record({
  board: fc.oneof(
    fc.integer({ min: 1, max: 60 }),
    fc.nat(4000).map((days) => addDays('2026-01-01', days)),
    fc.record({ grade: fc.integer({ min: 1, max: 10 }), number: fc.integer({ min: 1, max: 999_999 }) }),
  ),
  seconds: fc.integer({ min: 1, max: 90_000 }),
  peak: fc.integer({ min: 1, max: 5 }),
  stars: fc.integer({ min: 1, max: 3 }),
});

test('a challenge survives its link', () => {
  fc.assert(
    fc.property(challenges, (value) => {
      expect(parseChallenge(formatChallenge(value))).toEqual({ ok: true, value });
    }),
    { seed: 1 },
  );
});

test('a damaged link is refused, or is exactly the link of what it parses to', () => {
  fc.assert(
    fc.property(
      challenges,
      fc.nat(24),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (challenge, at, cut, added) => {
        const link = formatChallenge(challenge);
        const path = link.slice(0, at) + added + link.slice(at + cut);
        const parsed = parseChallenge(path);
        if (parsed.ok) expect(formatChallenge(parsed.value)).toBe(path.replace(/\/$/, ''));
        else expect(parsed.error.code).toBe('bad-challenge');
      },
    ),
    { seed: 2, numRuns: 5000 },
  );
});

test.each([
  ['/c/1/2/3', 'path'],
  ['/c/0/30/2/3', 'board'],
  ['/c/61/30/2/3', 'board'],
  ['/c/2025-12-31/30/2/3', 'board'],
  ['/c/2026-02-30/30/2/3', 'board'],
  ['/c/e0-1/30/2/3', 'board'],
  ['/c/e16-1/30/2/3', 'board'],
  ['/c/e11-201/30/2/3', 'board'],
  ['/c/e7-01/30/2/3', 'board'],
  ['/c/e7-1000000/30/2/3', 'board'],
  ['/c/1/0/2/3', 'seconds'],
  ['/c/1/1e3/2/3', 'seconds'],
  ['/c/1/90001/2/3', 'seconds'],
  ['/c/1/30/6/1', 'peak'],
  ['/c/1/30/2/4', 'stars'],
])('%s has a bad %s', (path, field) => {
  expect(parseChallenge(path)).toEqual({ ok: false, error: { code: 'bad-challenge', field } });
});

test('the peaks that each number of stars allows', () => {
  const peaksFor = (stars: number) =>
    [1, 2, 3, 4, 5].filter((peak) => isPossibleRecord({ bays: 4, minBays: 2, target: 3 }, { stars, peak }));
  expect([1, 2, 3].map(peaksFor)).toEqual([[1, 2, 3, 4, 5], [4], [2, 3]]);
});

test('any run makes a link that parses', () => {
  const seconds = [0, 1999, 1e9].map((ms) => challengeOf(1, { stars: 3, peak: 1, ms }).seconds);
  expect(seconds).toEqual([1, 1, 90_000]);
});
