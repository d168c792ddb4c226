import { describe, expect, it } from 'vitest';
import { hintAt } from '../../../engine/park/coach/hint.ts';
import { reviewRun } from '../../../engine/park/coach/review.ts';
import { formatMoves, parseMove, splitMoves } from '../../../engine/park/moves.ts';
import { startRun } from '../../../engine/park/rules.ts';
import { starsOf } from '../../../engine/park/score.ts';
import { packPark } from '../../../engine/park/solver/packed-park.ts';
import { solve } from '../../../engine/park/solver/solve.ts';
import worked from './cases/park.json';
import { forSeeds, play, randomBoard, randomRun, unwrap } from './support/boards.ts';
import { lowestPeak } from './support/brute-force.ts';
import { CAMPAIGN } from './support/campaign.ts';
import { FREE_TEACUPS } from './support/slow-boards.ts';

const movesOf = (text) => splitMoves(text).map((word) => unwrap(parseMove(word)));
const review = (puzzle, text, budget?) => unwrap(reviewRun(puzzle, movesOf(text), budget));

/** Follows hints to their end. A loop would use up the moves. */
function followHints(start) {
  let state = start;
  for (let moves = 0; moves < 200; moves++) {
    const hint = hintAt(state);
    if (hint.status !== 'move') return { state, status: hint.status };
    state = play(state, [hint.move]);
  }
  return { state, status: 'looped' };
}

/** What a player can see of a send: its colour, the guests ahead of its own, and the seats that it leaves empty. */
function factsOf(before, moves) {
  const { ride } = moves.at(-1);
  const { color } = before.depot.find(({ id }) => id === ride);
  const guests = [...before.plaza, ...before.queue].flatMap((group) => Array(group.size).fill(group.color));
  const isWaitedFor = before.plaza.some((group) => group.color === color);
  const freeSeats = play(before, moves).bays.find((each) => each?.id === ride)?.freeSeats ?? 0;
  return { color, ahead: isWaitedFor ? 0 : guests.indexOf(color), freeSeats };
}

/** A reason is true of the move that it blames, and the advice is better in that very respect. */
function expectTellingReason(before, move, { reason, better }) {
  if (move.type !== 'send') return;
  const [blamed, advised] = [factsOf(before, [move]), factsOf(before, better)];
  expect(better.at(-1).ride).not.toBe(move.ride);
  if (reason.code === 'too-early') {
    expect(reason.guestsAhead).toBe(blamed.ahead);
    expect(advised.ahead).toBeLessThan(blamed.ahead);
  } else if (reason.code === 'slow-to-fill') {
    expect(reason.freeSeats).toBe(blamed.freeSeats);
    expect(advised.freeSeats).toBeLessThan(blamed.freeSeats);
  } else if (reason.code === 'seats-stranded') {
    const seatsAfter = (moves) =>
      play(before, moves).bays.find((each) => each?.id === reason.stuck)?.freeSeats;
    expect(seatsAfter([move])).toBe(reason.freeSeats);
  } else expect(advised.color === blamed.color).toBe(reason.code === 'wrong-twin');
}

/** Checks a review against another judge of the lowest peak that a position can end with, and returns its reasons. */
function expectExactMarks(puzzle, { moves, states }, peakOf) {
  const { thirdStar, park } = unwrap(reviewRun(puzzle, moves));
  const canClear = (state) => peakOf(state) !== undefined;
  const canStar = (state) => state.boostersUsed.length === 0 && peakOf(state) <= puzzle.target;

  return [
    [thirdStar, canStar],
    [park, canClear],
  ].map(([outcome, canWin]) => {
    const firstLost = states.findIndex((state) => !canWin(state));
    expect(outcome.status).toBe(firstLost < 0 ? 'kept' : firstLost === 0 ? 'impossible' : 'lost');
    if (outcome.status !== 'lost') return outcome.status;
    expect(outcome.index).toBe(firstLost - 1);
    expect(canWin(play(states[outcome.index], outcome.better))).toBe(true);
    expect(outcome.better.map(({ type }) => type).join(' ')).toMatch(/^(slide )*send$/);
    expectTellingReason(states[outcome.index], moves[outcome.index], outcome);
    return outcome.reason.code;
  });
}

describe('a review', () => {
  it('marks the moves that brute force says lost the star and the park', () => {
    const seen = new Set();
    forSeeds(60, (random) => {
      const board = randomBoard(random, 4, 5);
      const minBays = lowestPeak(startRun(board).state) ?? 1;
      const puzzle = { ...board, minBays, target: minBays };
      for (const code of expectExactMarks(puzzle, randomRun(puzzle, random, 14, 10), lowestPeak))
        seen.add(code);
    });
    expect([...seen]).toEqual(expect.arrayContaining(['kept', 'impossible', 'too-early', 'booster-used']));
  });

  it('marks a move between a solvable position and a lost one on the campaign, for every kind of reason', () => {
    const seen = new Set();
    forSeeds(500, (random) => {
      const { level } = random.pick(CAMPAIGN);
      const run = randomRun(level, random, 150, random.pick([0, 0, 5]));
      for (const code of expectExactMarks(level, run, (state) => solve(packPark(state)).peak)) seen.add(code);
    });
    expect([...seen].sort()).toEqual([
      'booster-backfired',
      'booster-used',
      'kept',
      'out-of-order',
      'seats-stranded',
      'slow-to-fill',
      'too-early',
      'wrong-twin',
    ]);
  });

  it('says why, and what to do instead', () => {
    const { thirdStar, park } = review(worked.levels.rail, 'b');
    expect(thirdStar).toMatchObject({
      status: 'lost',
      index: 0,
      reason: { code: 'too-early', ride: 'b', color: 'B', guestsAhead: 5 },
    });
    expect(formatMoves(thirdStar.better)).toBe('b+2 a');
    expect(park).toEqual({ status: 'kept' });
  });

  it('does not blame a wait that its own advice shares', () => {
    const { thirdStar } = review(CAMPAIGN[31].level, 'k l a f b c');
    expect(thirdStar.reason).toMatchObject({ code: 'wrong-twin', ride: 'l', instead: 'a' });
  });

  it('says unknown when the budget runs out, but reviews a slow board late in its run', () => {
    const puzzle = { ...FREE_TEACUPS, minBays: 2, target: 2 };
    expect(review(puzzle, 'a').thirdStar).toEqual({ status: 'unknown' });
    expect(review(puzzle, 'a b c d e f g h i j k l m n o p q r s t y z').thirdStar).toMatchObject({
      status: 'lost',
      index: 21,
    });
  });

  it('refuses a run that the rules refuse', () => {
    expect(reviewRun(worked.levels.rail, movesOf('b+1 a')).error).toMatchObject({
      number: 2,
      word: 'a',
      refusal: { code: 'blocked' },
    });
  });
});

describe('hints', () => {
  it('lead to three stars on every campaign level', () => {
    const stars = CAMPAIGN.map(({ level }) =>
      starsOf(followHints(startRun(level).state).state, level.target),
    );
    expect(stars).toEqual(new Array(60).fill(3));
  });

  it('clear from any position that can be cleared, at the peak they promise', () => {
    const seen = { move: 0, lost: 0 };
    forSeeds(400, (random) => {
      const board = random.chance(50) ? random.pick(CAMPAIGN).level : randomBoard(random, 7, 9);
      const { state } = randomRun(board, random, random.below(40), 8);
      const hint = hintAt(state);
      if (hint.status in seen) seen[hint.status]++;
      if (hint.status === 'move')
        expect(followHints(state)).toMatchObject({ status: 'cleared', state: { peak: hint.peak } });
    });
    expect(Math.min(seen.move, seen.lost)).toBeGreaterThan(50);
  });

  it('say unknown when the budget runs out', () => {
    expect(hintAt(startRun(FREE_TEACUPS).state)).toEqual({ status: 'unknown' });
  });
});
