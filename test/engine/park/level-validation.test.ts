import { describe, expect, it } from 'vitest';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { describeProblem } from '../../../engine/park/level-findings.ts';
import { proveLevel } from '../../../engine/park/level-proof.ts';
import { parseDraft, parseLevel, parsePuzzle } from '../../../engine/park/level-schema.ts';
import worked from './cases/park.json';
import { unwrap } from './support/boards.ts';
import { EXAMPLE } from './support/example.ts';
import { FREE_TEACUPS } from './support/slow-boards.ts';

const [a, b] = EXAMPLE.rides;
const withA = (change) => ({ rides: [{ ...a, ...change }, b] });
const unproven = { minBays: undefined, target: undefined, solution: undefined };
const wastingABay = { minBays: 2, target: 2, solution: 'b a' };
const said = (result) => result.error.map((finding) => `${finding.field}: ${describeProblem(finding)}`);

describe('validation', () => {
  it.each(Object.values(worked.levels))('accepts the worked level $id', (level) => {
    expect(unwrap(proveLevel(level))).toEqual(level);
  });

  it.each([
    [{ format: 2 }, 'format: must be 1, not 2'],
    [{ id: '' }, 'id: must have a length of at least 1, not 0'],
    [{ cols: undefined }, 'cols: is missing'],
    [{ cols: 13 }, 'cols: must be at most 12, not 13'],
    [{ rows: 4.5 }, 'rows: must be a whole number, not 4.5'],
    [{ bays: '4' }, 'bays: must be a whole number, not "4"; remove the quotes'],
    [{ bays: 6 }, 'bays: must be at most 5, not 6'],
    [{ plaza: 2 }, 'plaza: must be at least 3, not 2'],
    [{ rides: {} }, 'rides: must be a list in [ ], not {…}'],
    [{ rides: new Array(27).fill(a) }, 'rides: must have a length of at most 26, not 27'],
    [withA({ kind: 'bus' }), 'rides[0].kind: must be teacup, viking, coaster, carousel or ferris, not "bus"'],
    [withA({ at: [1, 2, 3] }), 'rides[0].at: must have a length of at most 2, not 3'],
    [withA({ rail: 'yes' }), 'rides[0].rail: must be true or false, not "yes"'],
    [withA({ id: 'aa' }), 'rides[0].id: must be one letter from a to z, not "aa"'],
    [withA({ id: 'b' }), 'rides[1].id: an earlier ride already has the id b'],
    [
      withA({ rail: true, maintenance: 1 }),
      'rides[0].maintenance: ride a is on a rail, so it cannot be under maintenance',
    ],
    [
      { rides: [...'abcd'].map((id) => ({ ...b, id })) },
      'rides[3].rail: at most 3 rides may be on rails, not 4',
    ],
    [
      { queue: 'R RB' },
      'queue: group 2 is "RB", but a group is one of R, B, Y, G, P, O, K or T, written 1 to 3 times',
    ],
    [{ queue: 'RRRR R BBB BB' }, expect.stringContaining('group 1 is "RRRR"')],
    [{ solution: 'b+1 b-1 '.repeat(251) }, 'solution: may have at most 500 moves, not 502'],
    [withA({ at: [1, 3] }), 'rides[0].at: ride a does not fit inside the 4 × 4 depot'],
    [
      { obstacles: [{ kind: 'flowerbed', at: [-1, 0] }] },
      'obstacles[0].at: the flowerbed does not fit inside the 4 × 4 depot',
    ],
    [withA({ at: [1, 1] }), 'rides[1].at: ride b overlaps ride a'],
    [{ queue: 'R RR R B B BBB' }, 'queue: colour R has 5 seats but 4 guests'],
    [{ solution: 'a b' }, 'solution: move 1 ("a") is refused: ride a is blocked by ride b'],
    [{ solution: 'crane:a b' }, 'solution: move 1 ("crane:a") is a booster, which a solution may not use'],
    [{ solution: 'b+2 a' }, 'solution: does not clear the park: it leaves 5 guests waiting'],
    [{ solution: 'b a' }, 'solution: has a peak of 2, but minBays is 1'],
    [{ solution: 'b a', minBays: undefined }, 'solution: has a peak of 2, but minBays is 1'],
    [wastingABay, 'minBays: is 2, but the fewest that clear the park is 1, with "b+2 a b"'],
    [
      { ...unproven, ...withA({ maintenance: 2 }) },
      'bays: the park is unsolvable: no moves clear it with 4 bays',
    ],
    [{ target: 3 }, 'target: must be 1 or 2 for this minBays and these bays, not 3'],
    [{ bays: 2, target: 2 }, 'target: must be 1 for this minBays and these bays, not 2'],
  ])('finds fault %#', (change, message) => {
    expect(said(proveLevel({ ...EXAMPLE, ...change }))).toEqual([message]);
  });

  it('reports only the earliest stage that fails', () => {
    const faults = [
      { plaza: 99 },
      { rows: 3 },
      { queue: 'R' },
      { solution: 'z' },
      wastingABay,
      { target: 4 },
    ];
    const firstCodes = faults.map((_, first) => {
      const level = Object.assign({ ...EXAMPLE }, ...faults.slice(first).reverse());
      return [...new Set(proveLevel(level).error.map(({ code }) => code))];
    });
    expect(firstCodes).toEqual([
      ['too-big'],
      ['outside-depot'],
      ['seats-differ'],
      ['solution-refused'],
      ['not-fewest-bays'],
      ['bad-target'],
    ]);
  });

  it('pins a finding to its cell', () => {
    expect(parseDraft({ ...EXAMPLE, ...withA({ at: [1, 0] }) }).error).toEqual([
      { code: 'overlap', piece: 'b', other: 'a', field: 'rides[1].at', cell: [1, 1] },
    ]);
  });

  it('works out what a draft leaves out', () => {
    // The bot sees blue guests coming and always sends b first, so the target gets the extra bay.
    expect(unwrap(proveLevel({ ...EXAMPLE, ...unproven }))).toEqual({ ...EXAMPLE, target: 2 });
  });

  it('does not call a level valid when the budget runs out', () => {
    expect(proveLevel(FREE_TEACUPS).error).toEqual([{ code: 'out-of-budget', field: 'minBays' }]);
  });

  it('skips only the search for fewer bays for a level from a link', () => {
    expect(parseLevel({ ...EXAMPLE, ...wastingABay }).ok).toBe(true);
    expect(said(parseLevel({ ...EXAMPLE, solution: undefined }))).toEqual(['solution: is missing']);
    expect(parseLevel({ ...EXAMPLE, solution: 'a' }).error).toMatchObject([{ code: 'solution-refused' }]);
  });

  it('holds a puzzle to its bays, and drops its solution', () => {
    expect(unwrap(parsePuzzle(EXAMPLE))).not.toHaveProperty('solution');
    expect(said(parsePuzzle({ ...EXAMPLE, minBays: 5, target: 5 }))).toEqual([
      'minBays: must be at most 4, not 5',
    ]);
  });
});

describe('the board hash', () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());

  it('ignores key order, the solution, notes and spelt-out defaults', () => {
    const rides = EXAMPLE.rides.map((ride) =>
      reversed({ rail: false, mystery: false, maintenance: 0, ...ride }),
    );
    expect(boardHash(reversed({ ...EXAMPLE, rides, solution: undefined, zone: 'gate' }))).toBe(
      boardHash(EXAMPLE),
    );
  });

  it('changes with anything that decides play or stars', () => {
    const rideChanges = [
      { id: 'c' },
      { kind: 'viking' },
      { color: 'Y' },
      { at: [2, 1] },
      { dir: 'down' },
      { rail: true },
      { mystery: true },
      { maintenance: 1 },
    ];
    const changes = [
      {},
      { cols: 5 },
      { rows: 5 },
      { bays: 3 },
      { plaza: 5 },
      { obstacles: [] },
      { queue: 'RR R R R B B BBB' },
      { minBays: 2 },
      { target: 2 },
      ...rideChanges.map(withA),
    ];
    expect(new Set(changes.map((change) => boardHash({ ...EXAMPLE, ...change }))).size).toBe(changes.length);
  });
});
