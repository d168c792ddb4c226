// Reads the coach's sentences as a player would, knowing only what is on the board, and does what they say.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boosterMoves, rescueMoves, ridesOf } from '../../../../../client/games/park/board/play/boosters.ts';
import { hintAt } from '../../../../../engine/park/coach/hint.ts';
import { reviewRun } from '../../../../../engine/park/coach/review.ts';
import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import { replay } from '../../../../../engine/park/replay.ts';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import { stallCause } from '../../../../../engine/park/status.ts';
import { movesOf, readLevel } from '../../../../browser/harness/park.ts';
import { fakeBrowser } from '../../../fake-browser.ts';

const COLORS = {
  red: 'R',
  blue: 'B',
  yellow: 'Y',
  green: 'G',
  purple: 'P',
  orange: 'O',
  pink: 'K',
  teal: 'T',
};
const KINDS = {
  teacup: 'teacup',
  'viking ship': 'viking',
  coaster: 'coaster',
  carousel: 'carousel',
  'ferris wheel': 'ferris',
};
const NAME = new RegExp(
  `(mystery|${Object.keys(COLORS).join('|')}) (${Object.keys(KINDS).join('|')})` +
    '(?: facing (\\w+)| at row (\\d+) column (\\d+)| in bay (\\d))?',
);

const sentences = await fakeBrowser().openTab(
  () => import('../../../../../client/games/park/modes/review/sentences.ts'),
);

/** The one ride that the first name in a text fits. */
function rideNamed(state, text) {
  const [, color, kind, dir, row, column, bay] = NAME.exec(text);
  const fitting = [...state.depot, ...state.bays].filter(
    (ride) =>
      ride?.kind === KINDS[kind] &&
      (ride.hidden ? color === 'mystery' : ride.color === COLORS[color]) &&
      (!dir || ride.dir === dir) &&
      (!row || `${ride.at}` === `${column - 1},${row - 1}`) &&
      (!bay || state.bays[bay - 1] === ride),
  );
  expect(fitting, text).toHaveLength(1);
  return fitting[0].id;
}

function follow(start, advice) {
  return advice.split(', then ').reduce((state, step) => {
    const [, cells, way] = /(\d+) cells? (up|down|left|right)/.exec(step) ?? [];
    const ride = rideNamed(state, step);
    const distance = way === 'up' || way === 'left' ? -cells : +cells;
    const made = applyMove(state, way ? { type: 'slide', ride, distance } : { type: 'send', ride });
    expect(made.ok, advice).toBe(true);
    return made.value.state;
  }, start);
}

/** Follows the advice for each mistake of a run, and returns those sentences. */
function checkAdvice(level, moves) {
  const { thirdStar, park } = reviewRun(level, moves).value;
  return [thirdStar, park]
    .filter(({ status }) => status === 'lost')
    .map((mistake) => {
      const before = moves
        .slice(0, mistake.index)
        .reduce((state, move) => applyMove(state, move).value.state, startRun(level).state);
      const [why, advice] = sentences.explainMistake(before, mistake).split('. ');
      expect(rideNamed(before, why)).toBe(mistake.reason.stuck ?? moves[mistake.index].ride);

      const after = follow(before, advice);
      expect(after.depot).toHaveLength(before.depot.length - 1);
      const hint = hintAt(after);
      expect(['move', 'cleared']).toContain(hint.status);
      if (mistake === thirdStar) expect(hint.peak ?? after.peak).toBeLessThanOrEqual(level.target);
      if (hint.status === 'move') {
        const [hinted] = sentences.describePractice(after, level.target, hint).split('. ');
        expect(follow(after, hinted)).toEqual(applyMove(after, hint.move).value.state);
      }
      return advice;
    });
}

/** A run of random sends, which on most levels ends in a stall. */
function carelessRun(level, picks) {
  const moves = [];
  let { state } = startRun(level);
  for (const pick of picks) {
    const sends = state.depot
      .map(({ id }) => ({ type: 'send', ride: id }))
      .filter((move) => applyMove(state, move).ok);
    if (sends.length === 0) break;
    moves.push(sends[pick % sends.length]);
    state = applyMove(state, moves.at(-1)).value.state;
  }
  return { moves, state };
}

const runs = fc.tuple(fc.integer({ min: 3, max: 60 }), fc.array(fc.nat(), { minLength: 25, maxLength: 25 }));

test('advice that needs two slides names both', () => {
  const advice = checkAdvice(readLevel(32), movesOf('k l a f b i e h c'));
  expect(advice.at(-1)).toMatch(/^Slide the .* 3 cells .*, then slide the .* 1 cell .*, then send the /);
});

test('any advice names one ride at a time, and following it to the letter keeps what was lost', () => {
  const advice = [];
  fc.assert(
    fc.property(runs, ([number, picks]) => {
      const level = readLevel(number);
      advice.push(...checkAdvice(level, carelessRun(level, picks).moves));
    }),
    { seed: 11, numRuns: 150 },
  );
  for (const kind of [/^Slide/, / facing /, / at row /])
    expect(
      advice.some((each) => kind.test(each)),
      kind,
    ).toBe(true);
});

test('a stall offers no ride that paint would be wasted on', () => {
  const state = replay(readLevel(8), 'j c g i k h a b').value;
  expect(applyMove(state, { type: 'paint', ride: 'c' }).ok).toBe(true);
  expect(ridesOf(boosterMoves(state, 'paint', () => 2))).not.toContain('c');
  expect(boosterMoves(state, 'paint', () => 2)).not.toEqual([]);
});

test('every use of a booster that a stall allows ends the stall, alone or with one more that could not', () => {
  const counts = { alone: 0, paired: 0 };
  fc.assert(
    fc.property(runs, ([number, picks]) => {
      const { state } = carelessRun(readLevel(number), picks);
      for (const booster of stallCause(state) ? BOOSTERS : []) {
        for (const move of boosterMoves(state, booster, () => 2)) {
          const after = applyMove(state, move).value.state;
          counts[stallCause(after) ? 'paired' : 'alone']++;
          if (!stallCause(after)) continue;
          expect(rescueMoves(state, booster)).toEqual([]);
          expect(BOOSTERS.flatMap((second) => rescueMoves(after, second))).not.toEqual([]);
          expect(boosterMoves(state, booster, (each) => Number(each === booster))).toEqual([]);
        }
      }
    }),
    { seed: 11, numRuns: 150 },
  );
  expect(Math.min(counts.alone, counts.paired)).toBeGreaterThan(0);
});
