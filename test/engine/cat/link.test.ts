import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRoomLink, parseRoomLink, withoutSolution } from '../../../engine/cat/link.ts';
import { readV1, writeV1 } from '../../../engine/cat/link-v1.ts';
import { solutionOf } from '../../../engine/cat/placing.ts';
import { reviewDraft } from '../../../engine/cat/review.ts';
import { cellsOf, isFloor, LIMITS } from '../../../engine/cat/room.ts';
import { parseRoom } from '../../../engine/cat/room-schema.ts';
import { solveRoom } from '../../../engine/cat/solver.ts';
import { MAX_CODE_LENGTH, writeCode } from '../../../engine/level-files/link-code.ts';
import { DigitReader, DigitWriter, seal } from '../../../engine/level-files/link-digits.ts';
import { gameOfFile, linkIn } from '../../../engine/level-files/which-game.ts';
import { readSketchFile } from '../../../engine/park/workshop/sketch-file.ts';
import { LINKS } from '../../released/release.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { drawn, FIRST_ROOM, SHIPPED, smallRoom } from './support.ts';

const codeOf = (room) => formatRoomLink(room).split('#')[1];
const refusalOf = (code: string) => parseRoomLink(code).error?.code;

/** All that a player sees of a room, which leaves out the ids of its pieces. */
function seen(room) {
  const { disabled, obstacles, inventory, solution, ...rest } = room;
  const nameless = ({ id, ...piece }) => piece;
  return {
    ...rest,
    floor: cellsOf(room).map((cell) => isFloor(room, cell)),
    pieces: [...obstacles, ...inventory].map(nameless),
    placed: solutionOf(room).map(({ item, cell }) => [inventory.indexOf(item), cell]),
  };
}

const EXAMPLE = {
  ...FIRST_ROOM,
  obstacles: [
    { id: 'trap-1', kind: 'trap', label: '덫', cell: [1, 4] },
    { id: 'thing-1', kind: 'sofa', cell: [3, 2] },
    { id: 'trap-2', kind: 'trap', label: '덫', cell: [1, 7] },
  ],
  inventory: [
    { id: 'box-1', kind: 'box' },
    { id: 'treat-1', kind: 'treat', label: 'Tuna' },
  ],
  solution: { 'treat-1': [4, 4], 'box-1': [1, 4] },
};
const SHARED_CODE =
  '1gHWN2sMSetAEPMG5SiyvwZIsstPnN25lVDf3KUNZgGvdCur4OD3vaeHGQItlq234dDVKjQqgfQ5meXkg5S5YuLIzbiu';

describe('a room link', () => {
  test('that was once shared keeps opening the same room', () => {
    expect(formatRoomLink(EXAMPLE)).toBe(`/arcade/cat/room#${SHARED_CODE}`);
    expect(parseRoomLink(`#${SHARED_CODE}`)).toEqual({ ok: true, value: EXAMPLE });
  });

  test('holds each shipped room, and one from another tool, in under 300 letters and digits', () => {
    for (const room of [...SHIPPED.map((each) => each.room), FIRST_ROOM]) {
      expect(codeOf(room)).toMatch(/^[0-9A-Za-z]{1,300}$/);
      expect(seen(parseRoomLink(codeOf(room)).value)).toEqual(seen(room));
    }
  });

  test('holds any small room that the editor finds sound', () => {
    const sound = fc
      .sample(smallRoom, { seed: 1, numRuns: 400 })
      .flatMap((room) => reviewDraft(room).room ?? []);
    expect(sound.length).toBeGreaterThan(20);
    for (const room of sound) expect(seen(parseRoomLink(codeOf(room)).value)).toEqual(seen(room));
  });

  test('has room for the largest floor, full of pieces, under three long Korean names', () => {
    const { side, items } = LIMITS;
    const full = drawn(Array(side).fill('T'.repeat(side)).join(' '), 'b'.repeat(items));
    const room = {
      ...{ ...full, id: '방'.repeat(64), chapter: '집'.repeat(64), cat_name: '냥'.repeat(64) },
      ...{ cat: [0, 0], exit: [side - 1, side - 1], perfect_moves: items },
      solution: Object.fromEntries(full.inventory.map(({ id }, x) => [id, [x, 1]])),
    };
    const writer = new DigitWriter();
    writeV1(writer, room);
    expect(seen(readV1(new DigitReader(writer.text)))).toEqual(seen(room));
    expect(codeOf(room).length).toBeLessThan(MAX_CODE_LENGTH);
  });

  test('is not made for a room with too much text, nor stopped by fields of other tools', () => {
    const long = (letter: string) => letter.repeat(LIMITS.text);
    const inventory = FIRST_ROOM.inventory.map((item) => ({ ...item, label: long(item.label[0]) }));
    expect(formatRoomLink({ ...FIRST_ROOM, chapter: long('집'), inventory })).toBeUndefined();
    expect(codeOf({ ...EXAMPLE, notes: long('메모') })).toBe(SHARED_CODE);
    expect(parseRoomLink(codeOf({ ...EXAMPLE, perfect_moves: 99 })).value.perfect_moves).toBe(LIMITS.items);
  });

  test('opens a room that is too large for the solver, by its own solution', () => {
    const open = drawn(['C.T.T.T.T.TE', ...Array(11).fill('.'.repeat(12))].join(' '), 'bbbbb');
    const solution = Object.fromEntries(open.obstacles.map(({ cell }, index) => [`b${index + 1}`, cell]));
    const { value } = parseRoomLink(codeOf({ ...open, solution, perfect_moves: 5 }));
    expect(solveRoom(value, { budget: 1000 }).verdict).toBe('out-of-budget');
  });

  test("leaves its author's answer out of a remix", () => {
    expect(withoutSolution(EXAMPLE)).toEqual({ ...EXAMPLE, solution: undefined, perfect_moves: undefined });
  });
});

describe('a bad room link', () => {
  test('is called damaged when cut anywhere, or with any one character changed', () => {
    const broken = [...SHARED_CODE].flatMap((letter, index) => [
      SHARED_CODE.slice(0, index),
      SHARED_CODE.slice(0, index) + (letter === 'x' ? 'y' : 'x') + SHARED_CODE.slice(index + 1),
    ]);
    expect(new Set(broken.map(refusalOf))).toEqual(new Set(['damaged']));
  });

  test('is refused for its length, its version, or digits left over', () => {
    expect(refusalOf('1'.repeat(5_000_000))).toBe('too-long');
    expect(refusalOf(seal('1'.repeat(MAX_CODE_LENGTH)))).toBe('too-long');
    expect(refusalOf(writeCode('2', (writer) => writeV1(writer, EXAMPLE)))).toBe('newer');
    const padded = writeCode('1', (writer) => {
      writeV1(writer, EXAMPLE);
      writer.put(1, 2);
    });
    expect(refusalOf(padded)).toBe('damaged');
  });

  test.each([
    ['solution-fails', { solution: {} }],
    ['solution-refused', { solution: { 'box-1': [0, 4] } }],
    ['stars-out-of-reach', { perfect_moves: 1 }],
    ['cell-taken', { cat: [1, 4] }],
    ['no-wall', { exit: [4, 1] }],
    ['too-short', { id: '' }],
  ])('is validated like a file: %s', (code, changes) => {
    const { error } = parseRoomLink(codeOf({ ...EXAMPLE, ...changes }));
    expect([error.code, error.findings[0].code]).toEqual(['invalid', code]);
  });

  // A changed letter scrambles the whole number, so only changing single choices reaches the later stages.
  test('with a few choices changed opens only if it is still a valid room that can be shared again', () => {
    const reached = new Set<string>();
    const changes = fc.array(fc.tuple(fc.nat(150), fc.nat(999)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(changes, (pairs) => {
        const changed = new Map(pairs);
        let index = 0;
        const writer = new (class extends DigitWriter {
          override put(digit: number, base: number) {
            super.put((changed.get(index++) ?? digit) % base, base);
          }
        })();
        writeV1(writer, EXAMPLE);
        const link = parseRoomLink(seal(`1${writer.text}`));
        reached.add(link.ok ? 'opened' : link.error.code);
        return !link.ok || (parseRoom(link.value).ok && parseRoomLink(codeOf(link.value)).ok);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect([...reached].sort()).toEqual(['damaged', 'invalid', 'opened']);
  });
});

const ROOM_LINK = `https://park.example/arcade/cat/room#${SHARED_CODE}`;
const PARK_LINK = new URL(LINKS.level, 'https://park.example').href;
const wrapped = (link: string, end: string) => link.replace(/.{30}/g, `$&${end}`);

describe.each([
  ['cat', ROOM_LINK, (text) => parseRoomLink(linkIn(text, LIMITS.fileBytes).code).value],
  ['park', PARK_LINK, (text) => readSketchFile(text).sketch],
])('a %s link as people paste it', (game, link, open) => {
  test.each([
    ['in a message', `100% sure? “우리 방” 해 봐!\n${link}\nsee you`],
    ['from a result', `${link}&result`],
    ['in Markdown', `[try this](${link})`],
    ['with its # escaped', link.replace('#', '%23')],
    ['with its sender’s language', link.replace('#', '.ja#')],
    ['with a query', link.replace('#', '/?utm_source=chat&a=b#')],
    ['inside a redirect', `https://out.example/?u=${encodeURIComponent(link)}&h=1`],
    ['over several lines', wrapped(link, '\r\n')],
    ['in a quoted reply', `> ${wrapped(link, '\n> ')}`],
    ['with escaped line breaks', wrapped(link, '%0A')],
    ['with unseen spaces', wrapped(link, '\u200B')],
    ['saved as UTF-16', new Uint8Array(Buffer.from(`\uFEFF${link}\r\n`, 'utf16le'))],
  ])('opens %s', (_, text) => {
    expect(open(link)).toBeDefined();
    expect([gameOfFile(text, LIMITS.fileBytes), open(text)]).toEqual([game, open(link)]);
  });

  test('opens whatever is stuck to it', () => {
    for (const stuck of [...STUCK_TO_LINKS, 'lol']) expect(open(link + stuck)).toEqual(open(link));
  });
});

test("the park's reader makes nothing of a room's link", () => {
  expect(readSketchFile(ROOM_LINK)).toEqual({ findings: [expect.objectContaining({ slip: 'web-address' })] });
});
