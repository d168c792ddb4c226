import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../../engine/core/random.ts';
import { parseBlockKey } from '../../../../engine/park/endless/facts.ts';
import { countPlay, mergeSums } from '../../../../engine/park/endless/format-1.ts';
import {
  boardAfter,
  boardAt,
  gradeOf,
  ladderSchema,
  mergeLadders,
  startLadder,
  toLadder,
  withBoardGivenUp,
  withClear,
  withFirstMove,
  withMasterOpen,
  withTryLost,
} from '../../../../engine/park/endless/ladder.ts';
import {
  clearPercentOf,
  formatEndlessId,
  isEndlessName,
  twistOf,
} from '../../../../engine/park/endless/name.ts';
import {
  mergePlayed,
  NO_TOTALS,
  playedOf,
  totalsOf,
  withPlayed,
} from '../../../../engine/park/endless/played.ts';

/** One device's endless play. `log` is every board that it has cleared or given up, for a plain count. */
class Device {
  boards = {};
  log = [];
  knows = (_twist) => true;
  starsOn = (name) => playedOf(this.boards, name)?.stars;
  ladder;

  constructor(grade = 1, number = 1) {
    this.ladder = startLadder(grade, number, this);
  }
  get board() {
    return boardAt(this.ladder, this);
  }
  take({ ladder, played }) {
    this.ladder = ladder;
    if (played) this.boards = withPlayed(this.boards, played);
    if (played) this.log.push(played);
    return this;
  }
  begin(name = this.board) {
    return this.take(withFirstMove(this.ladder, name, this));
  }
  clear(stars = 3, name = this.board) {
    return this.take(withClear(this.ladder, name, stars, this));
  }
  lose() {
    return this.take(withTryLost(this.ladder, this.board));
  }
  giveUp() {
    return this.take(withBoardGivenUp(this.ladder, this));
  }
  play(...plays) {
    for (const play of plays) PLAYS[play](this);
    return this;
  }
  takeIn(other) {
    this.ladder = mergeLadders(this.ladder, other.ladder);
    this.boards = mergePlayed(this.boards, other.boards);
    return this;
  }
}

const PLAYS = {
  first: (device) => device.begin().clear(),
  twoStars: (device) => device.begin().clear(2),
  second: (device) => device.begin().lose().begin().clear(),
  boosted: (device) => device.begin().clear(1),
  givenUp: (device) => device.begin().lose().giveUp(),
  lookedAt: (device) => device.giveUp(),
};
const repeat = (count, play) => Array(count).fill(play);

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
    [9, ['twoStars', 'twoStars'], 10],
    [10, ['twoStars', 'twoStars', 'twoStars'], 10],
    [10, ['twoStars', 'twoStars', 'twoStars', 'second'], 9],
    [10, ['first', 'twoStars'], 10],
    [10, ['twoStars', 'first'], 11],
    [11, ['twoStars'], 10],
    [11, ['first', 'first'], 12],
    [13, ['first', 'second'], 12],
    [15, ['first', 'first', 'first', 'givenUp'], 14],
  ])('goes from %i by %j to %i', (from, plays, to) => {
    expect(new Device(from).play(...plays).board.grade).toBe(to);
  });

  it.each([-15, 0, 30])(
    'lets a player who is %i points better than the bot clear two boards in three',
    (skill) => {
      const [random, device] = [new Random('player'), new Device()];
      for (let board = 0; board < 3000; board++)
        device.play(random.chance(clearPercentOf(device.board.grade) + skill) ? 'twoStars' : 'givenUp');
      expect(Math.abs(totalsOf(device.boards).firstTries / 3000 - 2 / 3)).toBeLessThan(0.04);
    },
  );

  it('is chosen by a first move, which gives up a begun board and keeps one that was only looked at', () => {
    const [idle, begun] = [new Device(3).play('first'), new Device(3).play('first').begin()].map((device) => {
      device.begin(boardAt(device.ladder, device, 9));
      return [device.board, device.ladder.standing.run, totalsOf(device.boards).boards];
    });
    expect(idle).toEqual([{ grade: 9, number: 3 }, 1, 1]);
    expect(begun).toEqual([{ grade: 9, number: 3 }, 0, 2]);
  });

  it('is remembered at its best, beside the best run, and a boosted clear proves none', () => {
    const { ladder } = new Device(4).play(...repeat(4, 'first'), 'boosted', 'first');
    expect([ladder.bestGrade, ladder.bestRun, ladder.standing.run]).toEqual([5, 4, 1]);
  });

  it('rises for a board that was begun on one device and cleared on another, unless the try was lost', () => {
    const after = (phone) => new Device().takeIn(phone).play('first').board.grade;
    const begun = () => new Device(5).play('first').begin();
    expect([after(begun()), after(begun().lose())]).toEqual([6, 4]);
  });

  it.each([
    ['gives up 21 boards', (laptop) => laptop.play(...repeat(21, 'givenUp'))],
    ['climbs to grade 4', (laptop) => laptop.play(...repeat(6, 'first'))],
    ["clears a friend's grade 10", (laptop) => laptop.clear(3, { grade: 10, number: 77 })],
  ])('stays at 6 when a guest who %s signs in', (_, play) => {
    const phone = new Device(5).play('first', 'first');
    expect(gradeOf(phone.takeIn(play(new Device(1, 500))).ladder)).toBe(6);
  });
});

describe('the Master grades', () => {
  it.each([
    [10, ['first'], true],
    [10, ['first', 'givenUp', 'givenUp'], true],
    [10, ['twoStars', 'second'], false],
    [9, ['first', 'first'], false],
  ])('are open from grade %i after %j: %s', (from, plays, isOpen) => {
    expect(new Device(from).play(...plays).ladder.isMasterOpen).toBe(isOpen);
  });

  it('stay open when the standing of another device wins', () => {
    const guest = new Device();
    guest.take(withMasterOpen(guest.ladder)).takeIn(new Device(5).play('first'));
    expect([gradeOf(guest.ladder), guest.ladder.isMasterOpen]).toEqual([5, true]);
  });

  it('count towards the best grade only with three stars', () => {
    const bestAfter = (stars) => new Device().clear(stars, { grade: 14, number: 9 }).ladder.bestGrade;
    expect([2, 3].map(bestAfter)).toEqual([0, 14]);
  });

  it('are each dealt from number 1, and lead back to a twist that the player has met', () => {
    const device = new Device(10, 4000);
    device.knows = (twist) => twist === 'teacups';
    const { log } = device.play(...repeat(5, 'first'), ...repeat(3, 'givenUp'));
    expect(log.map(formatEndlessId).join(' ')).toBe('e10-4010 e10-4020 e11-1 e11-2 e12-1 e12-2 e11-3 e10-10');
  });

  it('never run out: after the last board come those without three stars, and then all in turn', () => {
    const device = new Device(15);
    for (const number of [7, 150]) device.clear(2, { grade: 15, number });
    const numbers = device.play(...repeat(203, 'first')).log.map(({ number }) => number);
    expect(numbers.slice(-6)).toEqual([200, 7, 150, 151, 152, 153]);
    expect(totalsOf(device.boards).stars).toBe(600);
  });
});

describe('the next board', () => {
  it.each([5, 10, 11, 15])('is one of the two that are made ahead, at grade %i', (grade) => {
    const device = () => new Device(grade).play('first');
    expect(['up', 'down'].map((step) => boardAfter(device().ladder, step, device()))).toEqual(
      ['first', 'second'].map((play) => device().play(play).board),
    );
  });

  it('passes over twists that the player has not met, and starts again after the last number', () => {
    const device = new Device(1, 999_989);
    device.knows = (twist) => ['rail-yard', 'teacups'].includes(twist);
    const boards = device.play(...repeat(4, 'givenUp')).log;
    expect(boards.map((name) => `${name.number} ${twistOf(name)}`)).toEqual([
      '999990 teacups',
      '999991 rail-yard',
      '1 rail-yard',
      '10 teacups',
    ]);
  });

  it('is never one that a link has brought already', () => {
    const device = new Device(2);
    device.boards = withPlayed({}, { ...device.board, stars: 3, step: 'none' });
    expect(device.play('first').log).toEqual([{ grade: 2, number: 3, stars: 3, step: 'up' }]);
  });
});

describe("a board's stars", () => {
  it('count once, and a retry adds only what it improves, without moving the ladder', () => {
    const device = new Device(5);
    const name = device.board;
    const { standing } = device.begin().clear(2).ladder;
    for (const stars of [3, 3, 1]) device.begin(name).clear(stars, name);
    expect(totalsOf(device.boards)).toEqual({ stars: 3, perfect: 1, boards: 1, firstTries: 1 });
    expect(device.ladder.standing).toEqual(standing);
  });

  it('count once when two devices clear the same five boards, or one clears 31 three times', () => {
    const [phone, laptop] = [1, 2].map(() => new Device(3).play(...repeat(5, 'first')));
    const again = new Device().play(...repeat(31, 'first'));
    for (const name of [...again.log, ...again.log]) again.begin(name).clear(3, name);
    expect([phone.takeIn(laptop), again].map(({ boards }) => totalsOf(boards).stars)).toEqual([15, 93]);
  });

  const anyGrade = fc.constantFrom(1, 2, 3, 10, 11, 15);
  const deed = fc.oneof(
    fc.constantFrom(...Object.values(PLAYS), (device) => device.begin()),
    anyGrade.map((grade) => (device) => device.begin(boardAt(device.ladder, device, grade))),
    fc.constant((device) => device.take(withMasterOpen(device.ladder))),
    fc
      .tuple(
        anyGrade,
        fc.oneof(fc.integer({ min: 95, max: 108 }), fc.integer({ min: 1, max: 4 })),
        fc.integer({ min: 1, max: 3 }),
      )
      .map(
        ([grade, number, stars]) =>
          (device) =>
            device.begin({ grade, number }).clear(stars, { grade, number }),
      ),
    fc.nat(3).map((other) => (device, all) => device.takeIn(all[other])),
  );
  const histories = fc.array(fc.tuple(fc.nat(3), deed), { maxLength: 60, size: 'max' }).map((deeds) => {
    const devices = [1, 1, 10, 10].map((grade, at) => new Device(grade, 94 + at));
    for (const [who, act] of deeds) act(devices[who], devices);
    return devices;
  });

  it('agree with a plain count, for any history on any devices', () => {
    const property = fc.property(histories, (devices) => {
      const byBoard = new Map();
      for (const played of devices.flatMap(({ log }) => log))
        byBoard.set(formatEndlessId(played), [...(byBoard.get(formatEndlessId(played)) ?? []), played]);
      const countOf = (isCounted) => [...byBoard.values()].filter((runs) => runs.some(isCounted)).length;
      expect(totalsOf(devices.map(({ boards }) => boards).reduce(mergePlayed))).toEqual({
        stars: [1, 2, 3].reduce((sum, least) => sum + countOf(({ stars }) => stars >= least), 0),
        perfect: countOf(({ stars }) => stars === 3),
        boards: countOf(({ step }) => step !== 'none'),
        firstTries: countOf(({ step }) => step === 'up'),
      });
    });
    fc.assert(property, { seed: 21, numRuns: 200 });
  });

  it.each([
    ['ladder', mergeLadders],
    ['boards', mergePlayed],
  ])('merge the same in any order, however often: %s', (field, merge) => {
    const property = fc.property(histories, (devices) => {
      const [[a, b, c], text] = [devices.map((device) => device[field]), JSON.stringify];
      expect(text(merge(a, b))).toBe(text(merge(b, a)));
      expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
      expect(text(merge(merge(a, b), b))).toBe(text(merge(a, b)));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('come only from boards that exist, and from Master grades only once those are open', () => {
    const property = fc.property(histories, (devices) => {
      for (const { ladder, board, log } of devices) {
        expect([board, ...log].every(isEndlessName)).toBe(true);
        expect(board.grade <= 10 || ladder.isMasterOpen).toBe(true);
        expect(log.filter(({ grade, step, stars }) => grade > 10 && step === 'up' && stars < 3)).toEqual([]);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  it('never give way to an earlier copy of the same ladder', () => {
    const property = fc.property(histories, deed, (devices, act) => {
      const before = devices[0].ladder;
      const after = act(devices[0], devices).ladder;
      expect(mergeLadders(before, after)).toEqual(ladderSchema.parse(after));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});

describe('what is stored', () => {
  it('grows by a few bytes a board', () => {
    const plays = repeat(1000, ['first', 'first', 'first', 'first', 'second', 'givenUp']).flat();
    const { boards } = new Device(5, 4321).play(...plays);
    expect(JSON.stringify(boards).length / plays.length).toBeLessThan(5);
  });

  it('has one key for each block of real boards', () => {
    const keys = [
      '1-0',
      '10-999900',
      '7-1234',
      '07-1200',
      '0-0',
      '15-200',
      '15-300',
      '16-0',
      '1-1000000',
      '1-100-0',
      '1',
      '',
    ];
    expect(keys.filter(parseBlockKey)).toEqual(['1-0', '10-999900', '15-200']);
  });
});

describe('what the first format holds', () => {
  const recent = [{ grade: 6, number: 41, stars: 2, ms: 9000, step: 'up' }];
  const first = {
    standing: { turn: 200, rung: 11, number: 42, tries: 1, run: 1, recent },
    bestGrade: 7,
    bestRun: 9,
  };
  const sums = { phone000: { stars: 300, perfect: 80, boards: 100, firstTries: 70 } };

  it('counts for good, and one of its boards adds only what it improves', () => {
    const boards = [41, 42].reduce(
      (all, number) => withPlayed(all, { grade: 6, number, stars: 3, step: 'up' }),
      {},
    );
    expect(countPlay({}, sums, first).totals).toEqual(sums.phone000);
    expect(countPlay(boards, sums, first).totals).toEqual({
      stars: 304,
      perfect: 82,
      boards: 101,
      firstTries: 71,
    });
  });

  it('is not pushed out by hundreds of other browsers', () => {
    const others = Array.from({ length: 300 }, (_, at) => ({
      [`tablet${at}00`]: { ...NO_TOTALS, stars: 1 },
    }));
    expect(countPlay({}, others.reduce(mergeSums, sums), null).totals.stars).toBe(600);
  });

  it('goes on from its board, grade and run', () => {
    const device = Object.assign(new Device(), { ladder: toLadder(first) });
    expect(device.board).toEqual({ grade: 6, number: 42 });
    const { ladder } = device.play('first');
    expect(mergeLadders(toLadder(first), ladder)).toMatchObject({
      standing: { rung: 12, run: 2 },
      bestRun: 9,
    });
  });
});
