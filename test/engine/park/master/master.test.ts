import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import { formatEndlessId, isEndlessName, MASTER_BOARDS } from '../../../../engine/park/endless/name.ts';
import { footprint } from '../../../../engine/park/geometry.ts';
import { formatMasterLine, readMasterBoard } from '../../../../engine/park/master/file.ts';
import { countTraps } from '../../../../engine/park/master/grades.ts';
import { KnownDepots } from '../../../../engine/park/master/likeness.ts';
import { searchMasterBoards } from '../../../../engine/park/master/search.ts';
import { masterOfWeek } from '../../../../engine/park/master/weekly.ts';
import { parseMove, splitMoves } from '../../../../engine/park/moves.ts';
import { startRun } from '../../../../engine/park/rules.ts';
import { clearWithFewestSlides } from '../../../../engine/park/solver/fewest-slides.ts';
import { chanceOf, outlookOf } from '../../../../engine/park/solver/outlook.ts';
import { packPark } from '../../../../engine/park/solver/packed-park.ts';
import { solveBoard } from '../../../../engine/park/solver/solve.ts';
import { addDays } from '../../../../engine/site/calendar.ts';
import golden from '../cases/master-hashes.json' with { type: 'json' };
import { masterFile } from '../support/master.ts';

/** The promises of docs/endless.md, written out again so that a change to the search cannot loosen them. */
const PROMISES = [
  { grade: 11, looksAhead: 3, wins: 0.25, slides: 2, traps: 2 },
  { grade: 12, looksAhead: 3, wins: 0.1, slides: 2, traps: 3 },
  { grade: 13, looksAhead: 4, wins: 0.1, slides: 3, traps: 3 },
  { grade: 14, looksAhead: 5, wins: 0.1, slides: 3, traps: 2 },
  { grade: 15, looksAhead: 5, wins: 0.04, slides: 4, traps: 2 },
];

/** Reading a board also replays its solution on the game's own rules, to a clear at `minBays`. */
const shipped = new Map(
  PROMISES.map(({ grade }) => {
    const file = masterFile(grade);
    return [
      grade,
      Array.from({ length: MASTER_BOARDS }, (_, at) => readMasterBoard(file, { grade, number: at + 1 })),
    ];
  }),
);

describe.each(PROMISES)('grade $grade', ({ grade, looksAhead, wins, slides, traps }) => {
  it('has the boards that were released', () => {
    const hash = createHash('sha256').update(shipped.get(grade).map(boardHash).join()).digest('hex');
    expect(hash).toBe(golden[grade]);
  });

  it('keeps every promise on every board', () => {
    const broken = shipped.get(grade).flatMap((level) => {
      const park = packPark(startRun(level).state);
      const outlook = outlookOf(park, level.target);
      const moves = splitMoves(level.solution).map((word) => parseMove(word).value);
      const slid = moves.filter(({ type }) => type === 'slide');
      const kept = {
        small: level.rides.length <= 11 && level.queue.replaceAll(' ', '').length <= 75,
        open: level.rides.every(({ mystery }) => !mystery),
        target:
          level.target === level.minBays &&
          solveBoard(level).peak === level.target &&
          level.target < level.bays,
        needsSlides: solveBoard(level, { slides: false }).verdict === 'unsolvable',
        fewestSlides: slid.length >= slides && clearWithFewestSlides(park, outlook).length === moves.length,
        severalRails: new Set(slid.map(({ ride }) => ride)).size > 1,
        traps: countTraps(park, outlook, moves, looksAhead) >= traps,
        hard: chanceOf(outlook, looksAhead) <= wins,
        ofItsGrade: PROMISES.every(
          (next) => next.grade <= grade || chanceOf(outlook, next.looksAhead) > next.wins,
        ),
      };
      return Object.keys(kept).flatMap((promise) => (kept[promise] ? [] : `${level.id} ${promise}`));
    });
    expect(broken).toEqual([]);
  });
});

it('has no two depots alike, and knows one that is mirrored, turned, recoloured or short of a ride', () => {
  const known = new KnownDepots();
  const alike = [...shipped.values()].flat().filter((level) => {
    const like = known.findLike(level);
    known.add(level);
    return like;
  });
  expect(alike).toEqual([]);

  const TURNED = { up: 'right', right: 'down', down: 'left', left: 'up' };
  const MIRRORED = { up: 'up', right: 'left', down: 'down', left: 'right' };
  const turn = (ride) => ({
    ...ride,
    dir: TURNED[ride.dir],
    at: [6 - ride.at[1] - footprint(ride).rows, ride.at[0]],
  });
  const mirror = (ride) => ({
    ...ride,
    dir: MIRRORED[ride.dir],
    at: [6 - ride.at[0] - footprint(ride).cols, ride.at[1]],
  });
  const level = shipped.get(15)[6];
  let rides = level.rides.slice(1).map((ride) => ({ ...ride, color: 'R' }));
  for (const change of [turn, turn, turn, mirror, turn, turn, turn]) {
    rides = rides.map(change);
    expect(known.findLike({ ...level, rides })).toBe(level);
  }
});

it('finds the first boards again, byte for byte', () => {
  const search = searchMasterBoards(1);
  for (const grade of [11, 12]) {
    const { level } = search.next().value;
    expect(masterFile(grade).startsWith(formatMasterLine({ grade, number: 1 }, level))).toBe(true);
  }
});

it("reads a file with Windows' line ends, and refuses one that holds another board", () => {
  const name = { grade: 12, number: 9 };
  expect(readMasterBoard(masterFile(12).replaceAll('\n', '\r\n'), name)).toEqual(shipped.get(12)[8]);
  for (const file of [masterFile(11), '<!doctype html>'])
    expect(() => readMasterBoard(file, name)).toThrow('e12-9');
});

it('has one board a week, from Monday to Sunday, and no board twice in a thousand weeks', () => {
  const dates = ['2026-01-01', '2026-01-04', '2026-01-05', '2026-01-11', '2026-02-02'];
  expect(dates.map(masterOfWeek).map(formatEndlessId)).toEqual([
    'e11-200',
    'e11-200',
    'e12-200',
    'e12-200',
    'e11-199',
  ]);
  const names = Array.from({ length: 1100 }, (_, week) => masterOfWeek(addDays('2026-01-01', 7 * week)));
  expect([names.every(isEndlessName), new Set(names.slice(0, 1000).map(formatEndlessId)).size]).toEqual([
    true,
    1000,
  ]);
});
