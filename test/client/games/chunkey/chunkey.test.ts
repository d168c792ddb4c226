import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { grainOf, soundOfLie } from '../../../../client/games/chunkey/sounds.ts';
import { layField } from '../../../../engine/chunkey/field.ts';
import { RUNGS } from '../../../../engine/chunkey/gauntlet.ts';
import { chunkey } from '../../../../engine/chunkey/match.ts';
import { FIELDS } from '../../../../engine/chunkey/roster.ts';
import { firstStanding } from '../../../../engine/chunkey/setup.ts';
import { STANDARD } from '../../../../engine/chunkey/tuning.ts';
import { Random } from '../../../../engine/core/random.ts';
import { newMatch } from '../../../engine/chunkey/support.ts';
import { fakeBrowser } from '../../fake-browser.ts';

const RELEASED = JSON.parse(readFileSync('test/released/aff633b/local-storage.json', 'utf8'));

const wait = (from, steps) => Array.from({ length: steps }).reduce((m) => chunkey.step(m, []).state, from);
const openTab = (browser = fakeBrowser()) =>
  browser.openTab(async () => ({
    ...(await import('../../../../client/games/chunkey/bouts.ts')),
    ...(await import('../../../../client/games/chunkey/cabinet/cabinet.tsx')),
    ...(await import('../../../../client/games/chunkey/cabinet/record.ts')),
    ...(await import('../../../../client/games/chunkey/choices.ts')),
    ...(await import('../../../../client/games/chunkey/saved-match.ts')),
  }));

describe('a saved match', () => {
  /** The computer has rolled, and the stone is on its way. */
  const midRound = (numbers, opponent = 'easy', change = {}) =>
    wait(newMatch('saved', ['person', opponent], numbers, { roundsPlayed: 1, ...change }), 150);

  test.each([STANDARD, { ...STANDARD, friction: 4 }])(
    'ends its round as it began it: %#',
    async (numbers) => {
      const browser = fakeBrowser();
      const { plainSlot, suspendMatch } = await openTab(browser);
      const match = midRound(numbers);
      plainSlot.update(() => suspendMatch(match));
      const later = await openTab(browser);
      const resumed = later.resumeMatch(later.plainSlot.value, { ...STANDARD, friction: 1, lineM: 30 });
      expect(wait(resumed, 400).round).toEqual(wait(match, 400).round);
      expect(resumed.tuning).toMatchObject({ friction: 1, lineM: 30 });
    },
  );

  test('against the reader keeps the field, the gear, and all that the reader has seen', async () => {
    const browser = fakeBrowser();
    const { slotFor, suspendMatch } = await openTab(browser);
    const match = midRound(STANDARD, 'reader', { field: 'slope', readings: [2.7] });
    slotFor('reader-slope').update(() => suspendMatch(match));
    const later = await openTab(browser);
    const resumed = later.resumeMatch(later.slotFor('reader-slope').value, STANDARD);
    expect(wait(resumed, 700)).toEqual(wait(match, 700));
  });

  test('from before rounds kept their numbers, has the standard ones unless it was tuned', async () => {
    const { resumeMatch, suspendMatch } = await openTab();
    const { rolled, ...rest } = suspendMatch(midRound(STANDARD));
    const old = { ...rest, rolled: { ...rolled, tuning: undefined } };
    const numbers = { ...STANDARD, friction: 1 };
    expect(resumeMatch(old, numbers).round.tuning).toEqual(STANDARD);
    expect(resumeMatch({ ...old, isTuned: true }, numbers).round.tuning.friction).toBe(1);
  });

  test("of the first release's ends its round where that release ended it", async () => {
    const browser = fakeBrowser();
    Object.assign(browser.items, RELEASED);
    const { plainSlot, resumeMatch } = await openTab(browser);
    const { round, standing } = wait(resumeMatch(plainSlot.value, STANDARD), 200);
    expect([round.stone.atM, round.spears[1].atM, standing.scores]).toEqual([
      expect.closeTo(26.126468, 5),
      expect.closeTo(26.123126, 5),
      [0, 5],
    ]);
  });

  test("a result of the first release's is still read", async () => {
    const { resultSchema } = await openTab();
    const old = {
      seed: 'a',
      level: 'hard',
      roundsPlayed: 9,
      scores: [7, 5],
      isTuned: false,
      isNewBest: true,
    };
    expect(resultSchema.parse(old)).toMatchObject({
      players: ['person', 'hard'],
      field: 'plaza',
      scores: [7, 5],
    });
  });
});

describe('a finished match', () => {
  const finish = (bout, scores) => bout.record({ ...firstStanding('won', bout.setup()), scores });

  test('on a rung earns fame once, more for a wider margin, and loses none', async () => {
    const { rungBout, cabinet } = await openTab();
    const fames = [
      [3, 7],
      [7, 5],
      [7, 5],
      [0, 7],
      [7, 1],
    ].map((scores) => finish(rungBout(RUNGS[0]), scores).fame);
    expect(fames).toEqual([
      [0, 0],
      [0, 12],
      [12, 12],
      [12, 12],
      [12, 16],
    ]);
    expect(cabinet.record()).toBe('Fame 16');
  });

  test('of a challenge or for two leaves no record, and the plain match no fame', async () => {
    const { challengeBout, BOUT_FOR_TWO, PLAIN_BOUT, bestResults, rungResults } = await openTab();
    finish(challengeBout({ opponent: 'long', field: 'plaza', scores: [7, 6] }), [7, 0]);
    finish(challengeBout({ opponent: 'hard', field: 'plaza', scores: [7, 6] }), [7, 0]);
    finish(BOUT_FOR_TWO, [7, 0]);
    finish(PLAIN_BOUT, [7, 2]);
    expect([bestResults.value, rungResults.value]).toEqual([{ easy: [7, 2] }, {}]);
  });
});

test('chosen gear is used once fame opens it, and never in the plain match', async () => {
  const { chooseGear, rungBout, rungResults, PLAIN_BOUT } = await openTab();
  const stoneIn = (bout) => bout.setup().gear[0].stone;
  chooseGear('own', { stone: 'sandstone' });
  expect(stoneIn(rungBout(RUNGS[0]))).toBe('granite');
  rungResults.update(() => ({ [RUNGS[0].key]: [7, 6] }));
  expect([stoneIn(rungBout(RUNGS[0])), stoneIn(PLAIN_BOUT)]).toEqual(['sandstone', 'granite']);
});

test.each([
  [{ hard: [0, 7], easy: [7, 5] }, 'Easy 7 : 5'],
  [{ hard: [0, 7], normal: [7, 6], easy: [7, 0] }, 'Normal 7 : 6'],
  [{ hard: [0, 7], easy: [6, 7] }, 'Easy 6 : 7'],
  [{}, undefined],
])('without fame, the hub shows the hardest win, or else the narrowest defeat: %j', async (bests, record) => {
  const { bestResults, cabinet } = await openTab();
  bestResults.update(() => bests);
  expect(cabinet.record()).toBe(record);
});

test('every field sounds its own, both before the roll and under the stone', () => {
  const lies = FIELDS.map((field) => layField(field, new Random('heard')));
  const grains = lies.map((lie) => grainOf({ lie, stone: { atM: lie.stretches[0]?.fromM ?? 20, speed: 8 } }));
  for (const sounds of [lies.map(soundOfLie), grains]) {
    expect(new Set(sounds.map((sound) => JSON.stringify(sound))).size).toBe(FIELDS.length);
  }
});
