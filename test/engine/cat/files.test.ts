import { describe, expect, it } from 'vitest';
import { formatRoomLink, parseRoomLink } from '../../../engine/cat/link.ts';
import { findAdvice, findWarnings } from '../../../engine/cat/room-checks.ts';
import { describeRoomProblem } from '../../../engine/cat/room-findings.ts';
import { parseDraft, parseRoom } from '../../../engine/cat/room-schema.ts';
import { formatRoom, readRoomFile } from '../../../engine/cat/room-text.ts';
import { FIRST_ROOM } from './support.ts';

const read = (data) => readRoomFile(JSON.stringify(data, null, 1), parseRoom);
const [trap, noise] = FIRST_ROOM.obstacles;
const [box, treat] = FIRST_ROOM.inventory;
const said = (findings) => findings.map((each) => `${each.field}: ${describeRoomProblem(each)}`);

const FOREIGN = {
  ...FIRST_ROOM,
  author: { name: 'Ада', tags: ['a', null, 1.5], Cell: [] },
  hint: null,
  scores: [1, 2, 3],
  obstacles: [
    trap,
    { ...noise, volume: 11 },
    { id: 'w', kind: 'puddle', label: '', cell: [2, 7], depth: { cm: 2 } },
  ],
  inventory: [...FIRST_ROOM.inventory, { id: 'towel.1', kind: 'towel', label: '수건', count: 2 }],
  perfect_moves: 3,
  solution: { ...FIRST_ROOM.solution, 'towel.1': [2, 7] },
};

describe('a room file', () => {
  it.each([FIRST_ROOM, FOREIGN])('loads unchanged, and is written back with nothing lost', (room) => {
    expect(read(room)).toEqual({ ok: true, value: room });
    expect(JSON.parse(formatRoom(read(room).value))).toEqual(room);
  });

  it('may be UTF-16 with Windows line ends', () => {
    const text = `\uFEFF${formatRoom(FIRST_ROOM).replaceAll('\n', '\r\n')}`;
    expect(readRoomFile(Buffer.from(text, 'utf16le'), parseRoom).value).toEqual(FIRST_ROOM);
  });

  it('matches ids whether their Hangul is composed or not', () => {
    expect(read({ ...FIRST_ROOM, inventory: [box, { ...treat, id: treat.id.normalize('NFD') }] }).ok).toBe(
      true,
    );
  });

  it('may leave out its names and its empty lists', () => {
    const bare = { id: 'x', cols: 2, rows: 1, cat: [0, 0], exit: [1, 0], exit_side: 'right' };
    expect(read({ ...bare, perfect_moves: 0, solution: {} }).value).toMatchObject({
      disabled: [],
      obstacles: [],
      inventory: [],
    });
    expect(parseDraft(bare).ok).toBe(true);
  });

  it('names the line of a finding', () => {
    const text = formatRoom({ ...FIRST_ROOM, obstacles: [trap, { ...noise, cell: [3, 8] }] });
    const [{ line }] = readRoomFile(text, parseRoom).error;
    expect(text.split('\n')[line - 1]).toContain('[3, 8]');
  });
});

describe('validation', () => {
  it.each([
    [{ cols: '6' }, 'cols: must be a whole number, not "6"'],
    [{ rows: 13 }, 'rows: must be at most 12, not 13'],
    [{ cat: undefined }, 'cat: is missing'],
    [{ cat: [1, 2, 3] }, 'cat: must have a length of at most 2, not 3'],
    [{ exit_side: 'east' }, 'exit_side: must be right, left, top or bottom, not "east"'],
    [{ solution: [] }, 'solution: must be an object in { }'],
    [{ solution: { 츄르: 'here' } }, 'solution.츄르: must be a list'],
    [{ disabled: undefined, disable: [] }, 'disable: is not a field here'],
    [{ inventory: Array(13).fill(box) }, 'inventory: must have a length of at most 12, not 13'],
    [
      { inventory: [box, { ...treat, id: box.id }] },
      'inventory[1].id: "Box 1" is already the id of another item',
    ],
    [{ exit: [6, 4] }, 'exit: is outside the 6 × 8 room'],
    [{ disabled: [[-1, 0]] }, 'disabled[0]: is outside'],
    [{ solution: { 츄르: [0, 8] } }, 'solution.츄르: is outside'],
    [{ cat: [0, 0] }, 'cat: is on a disabled cell'],
    [{ cat: [1, 4] }, 'cat: is the same cell as obstacles[0].cell'],
    [{ cat: [5, 4] }, 'exit: is the same cell as cat'],
    [
      { obstacles: [trap, { ...noise, cell: trap.cell }] },
      'obstacles[1].cell: is the same cell as obstacles[0].cell',
    ],
    [{ exit_side: 'top' }, 'exit_side: the exit is not against a top wall'],
    [{ solution: { 'box 1': [1, 4] } }, 'solution.box 1: is not the id of an item'],
    [{ solution: { 츄르: [1, 4] } }, 'solution.츄르: is on an obstacle'],
    [
      { solution: { 츄르: [4, 4] } },
      'solution: does not clear the room: the open trap "trap_A" at [1, 4] catches the cat',
    ],
    [
      { solution: { 'Box 1': [1, 4], constructor: [3, 3] } },
      'the noise "noise_A" keeps the cat from the toy',
    ],
    [
      {
        disabled: [
          [4, 4],
          [5, 3],
          [5, 5],
        ],
        solution: { 'Box 1': [1, 4] },
      },
      'the cat has no way to the exit at [5, 4]',
    ],
    [{ perfect_moves: 1 }, 'perfect_moves: is 1, but the solution, which must earn three stars, places 2'],
  ])('refuses %j', (change, message) => {
    expect(said(read({ ...FIRST_ROOM, ...change }).error)).toEqual([expect.stringContaining(message)]);
  });

  it('looks at the schema, bounds, cat and exit, the solution and the stars, in that order', () => {
    const faults = [
      { id: 7 },
      { disabled: [[9, 9]] },
      { exit_side: 'left' },
      { solution: { 츄르: [4, 4] } },
      { perfect_moves: 0 },
    ];
    const firstFound = faults.map((_, mended) =>
      read(Object.assign({}, FIRST_ROOM, ...faults.slice(mended)))
        .error.map(({ code }) => code)
        .join(),
    );
    expect(firstFound).toEqual([
      'wrong-type',
      'outside-room',
      'no-wall',
      'solution-fails',
      'stars-out-of-reach',
    ]);
  });

  it('only warns of loose stars, unknown items and a search that did not finish', () => {
    expect(said(findWarnings(FOREIGN))).toEqual([
      'inventory[3].kind: an item of kind "towel" can be put down, but does nothing',
      'perfect_moves: is 3, but 1 is enough: { "Box 1": [1, 4] }',
    ]);
    expect(findWarnings(FIRST_ROOM, 800)).toMatchObject([{ code: 'stars-unproven', atLeast: 1 }]);
  });
});

describe('a misspelt kind', () => {
  const withFurniture = (fields) => ({
    ...FIRST_ROOM,
    obstacles: [trap, noise, { id: 'x', kind: 'lamp', cell: [2, 7], ...fields }],
  });

  it.each([
    ['trpa', 'trap'],
    ['Traps', 'trap'],
    ['tr ap', 'trap'],
    ['niose', 'noise'],
    ['arm_chair', 'armchair'],
  ])('%s is named with its likely spelling, and the room and its link still open', (kind, likely) => {
    const { value } = read(withFurniture({ kind }));
    expect(said(findAdvice(value))).toEqual([
      `obstacles[2].kind: "${kind.toLowerCase()}" is unknown; did you mean "${likely}"?`,
    ]);
    expect(parseRoomLink(formatRoomLink(value).split('#')[1]).value.obstacles[2].kind).toBe(
      kind.toLowerCase(),
    );
  });

  it('is named first where it breaks the solution', () => {
    const { error } = read({ ...FIRST_ROOM, obstacles: [{ ...trap, kind: 'trpa' }, noise] });
    expect(error).toMatchObject([
      { code: 'near-miss', likely: 'trap', field: 'obstacles[0].kind', line: expect.any(Number) },
      { code: 'solution-refused' },
    ]);
  });

  it('is found in an item and in the name of a label, and not in a word of its own', () => {
    const warningsOf = (room) => findAdvice(read(room).value);
    const inventory = [box, treat, { id: 'y', kind: 'boxes' }];
    expect(warningsOf({ ...FIRST_ROOM, inventory })).toMatchObject([{ likely: 'box' }]);
    expect(warningsOf(withFurniture({ lable: 'Tall' }))).toMatchObject([{ likely: 'label' }]);
    expect(warningsOf(withFurniture({ kind: 'sofa' }))).toEqual([]);
  });
});

it('a list of thousands is refused once, with its true length', () => {
  expect(read({ ...FIRST_ROOM, disabled: Array(2000).fill([0, 0]) }).error).toMatchObject([
    { code: 'too-long', field: 'disabled', max: 144, found: 2000 },
  ]);
});
