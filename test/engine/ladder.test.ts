import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../engine/core/random.ts';
import { mergeTallies, NO_TALLY, totalOf } from '../../engine/park/endless/format-1.ts';
import {
  boardsAfter,
  currentBoard,
  type Ladder,
  ladderSchema,
  mergeLadders,
  startLadder,
  withBoardLeft,
  withClear,
  withGrade,
  withTryBegun,
} from '../../engine/park/endless/ladder.ts';
import { clearPercentOf, twistOf } from '../../engine/park/endless/name.ts';

const all = () => true;
const score = (stars: number) => ({ stars, peak: 3, ms: 90_000 });
const begin = (ladder: Ladder) => withTryBegun(ladder, currentBoard(ladder));
const clear = (ladder: Ladder, stars = 3) => withClear(ladder, currentBoard(ladder), score(stars), all);

const PLAYS = {
  first: (ladder: Ladder) => clear(begin(ladder)).ladder,
  second: (ladder: Ladder) => clear(begin(begin(ladder))).ladder,
  boosted: (ladder: Ladder) => clear(begin(ladder), 1).ladder,
  givenUp: (ladder: Ladder) => withBoardLeft(begin(ladder), all).ladder,
  lookedAt: (ladder: Ladder) => withBoardLeft(ladder, all).ladder,
};
const after = (grade: number, plays: readonly string[], number = 1) =>
  plays.reduce((ladder, play) => PLAYS[play](ladder), startLadder(grade, number, all));

describe('the grade', () => {
  it.each([
    [5, ['first'], 5],
    [5, ['first', 'first'], 6],
    [5, ['second'], 4],
    [5, ['boosted'], 4],
    [5, ['givenUp'], 4],
    [5, ['lookedAt'], 5],
    [5, ['first', 'second', 'first'], 5],
    [1, ['second', 'first', 'first'], 2],
    [10, ['first', 'first', 'first', 'second'], 9],
  ])('goes from %i by %j to %i', (from, plays, to) => {
    expect(currentBoard(after(from, plays)).grade).toBe(to);
  });

  it.each([-15, 0, 30])(
    'lets a player who is %i points better than the bot clear two boards in three',
    (skill) => {
      const random = new Random('player');
      let [ladder, clears] = [startLadder(1, 1, all), 0];
      for (let board = 0; board < 3000; board++) {
        const isCleared = random.chance(clearPercentOf(currentBoard(ladder).grade) + skill);
        ladder = isCleared ? PLAYS.first(ladder) : PLAYS.givenUp(ladder);
        clears += Number(isCleared);
      }
      expect(Math.abs(clears / 3000 - 2 / 3)).toBeLessThan(0.04);
    },
  );

  it('can be chosen, which gives up a begun board and keeps one that was only looked at', () => {
    const ladder = after(3, ['first']);
    const [idle, begun] = [ladder, begin(ladder)].map((each) => withGrade(each, 9, all));
    expect([currentBoard(idle.ladder), idle.ladder.standing.run]).toEqual([{ grade: 9, number: 3 }, 1]);
    expect([currentBoard(begun.ladder), begun.ladder.standing.run]).toEqual([{ grade: 9, number: 4 }, 0]);
    expect([idle.gained.boards, begun.gained.boards]).toEqual([0, 1]);
    expect(withGrade(begin(ladder), 3, all).ladder).toEqual(begin(ladder));
  });

  it('is remembered at its best, beside the best run, and a boosted clear proves none', () => {
    const ladder = after(4, ['first', 'first', 'first', 'first', 'boosted', 'first']);
    expect([ladder.bestGrade, ladder.bestRun, ladder.standing.run]).toEqual([5, 4, 1]);
  });
});

describe('the next board', () => {
  it('is one of the two that are made ahead', () => {
    const ladder = after(5, ['first']);
    expect(boardsAfter(ladder, all)).toEqual(
      [PLAYS.first, PLAYS.second].map((play) => currentBoard(play(ladder))),
    );
  });

  it('passes over twists that the player has not met, and starts again after the last number', () => {
    const isKnown = (twist) => ['rail-yard', 'teacups'].includes(twist);
    let ladder = startLadder(1, 999_985, isKnown);
    const numbers = [1, 2, 3, 4].map(() => {
      const { number } = currentBoard(ladder);
      ladder = withBoardLeft(ladder, isKnown).ladder;
      return `${number} ${twistOf({ number })}`;
    });
    expect(numbers).toEqual(['999990 teacups', '999991 rail-yard', '1 rail-yard', '10 teacups']);
  });
});

describe("a board's stars", () => {
  it('count once, and a retry adds only what it improves, without moving the ladder', () => {
    const start = begin(startLadder(5, 1, all));
    const name = currentBoard(start);
    const first = clear(start, 2);
    const better = withClear(withTryBegun(first.ladder, name), name, score(3), all);
    const again = withClear(better.ladder, name, score(3), all);
    expect([first, better, again].map(({ gained }) => gained)).toEqual([
      { stars: 2, perfect: 0, boards: 1, firstTries: 1 },
      { ...NO_TALLY, stars: 1, perfect: 1 },
      NO_TALLY,
    ]);
    expect(again.ladder.standing).toMatchObject({ rung: 9, run: 1, tries: 0, number: 3 });
  });

  it("are kept from a friend's link, which leaves the ladder alone", () => {
    const ladder = after(2, ['first']);
    const visit = withClear(ladder, { grade: 9, number: 77 }, score(2), all);
    expect([visit.gained.stars, currentBoard(visit.ladder), visit.ladder.standing.run]).toEqual([
      2,
      currentBoard(ladder),
      1,
    ]);
  });
});

describe('what is stored', () => {
  it('stops growing', () => {
    const [few, many] = [40, 4000].map((boards) => after(10, Array(boards).fill('first'), 100_000));
    expect(ladderSchema.parse(many)).toEqual(many);
    expect(JSON.stringify(many).length - JSON.stringify(few).length).toBeLessThan(10);
  });

  const ladders = fc
    .tuple(
      fc.integer({ min: 1, max: 10 }),
      fc.array(fc.constantFrom(...Object.keys(PLAYS)), { maxLength: 4 }),
    )
    .map(([grade, plays]) => after(grade, plays));
  const tallies = fc.dictionary(
    fc.constantFrom('phone000', 'laptop00', 'tablet00'),
    fc.record({ stars: fc.nat(9), perfect: fc.nat(9), boards: fc.nat(9), firstTries: fc.nat(9) }),
  );

  it.each([
    ['a ladder', ladders, mergeLadders],
    ['tallies', tallies, mergeTallies],
  ])('merges the same in any order, however often: %s', (_, values, merge) => {
    fc.assert(
      fc.property(values, values, values, (a, b, c) => {
        const text = JSON.stringify;
        expect(text(merge(a, b))).toBe(text(merge(b, a)));
        expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
        expect(text(merge(merge(a, b), b))).toBe(text(merge(a, b)));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('keeps the standing that was played further, the best of both, and the stars of every device', () => {
    const [far, high] = [after(2, ['first', 'first', 'second']), after(9, ['first'])];
    expect(mergeLadders(high, far)).toEqual({ standing: far.standing, bestGrade: 9, bestRun: 2 });
    const [phone, laptop] = [4, 5].map((stars) => ({ ...NO_TALLY, stars }));
    expect(totalOf(mergeTallies({ phone, laptop: NO_TALLY }, { laptop })).stars).toBe(9);
  });
});
