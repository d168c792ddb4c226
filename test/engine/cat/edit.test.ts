import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addItem, movePiece, removeItem, resize, stamp } from '../../../engine/cat/edit.ts';
import { placeAll } from '../../../engine/cat/placing.ts';
import { reviewDraft, withTestPlay } from '../../../engine/cat/review.ts';
import { checkPieces, findWarnings } from '../../../engine/cat/room-checks.ts';
import { parseDraft, parseRoom } from '../../../engine/cat/room-schema.ts';
import { formatRoom, readRoomFile } from '../../../engine/cat/room-text.ts';
import { drawn, FIRST_ROOM, SHIPPED } from './support.ts';

describe('editing', () => {
  it('always leaves a draft that can be saved and opened again, with its foreign fields', () => {
    const spot = fc.tuple(fc.nat(11), fc.nat(11));
    const within = (room, [x, y]) => [x % room.cols, y % room.rows];
    const kind = fc.constantFrom('trap', 'noise', 'box', 'k'.repeat(200));
    const what = fc.oneof(fc.constantFrom('cat', 'exit', 'wall', 'floor'), fc.record({ kind }));
    const edit = fc.oneof(
      fc.tuple(what, spot).map(
        ([thing, at]) =>
          (room) =>
            stamp(room, thing, within(room, at)),
      ),
      fc.tuple(spot, fc.option(spot)).map(
        ([from, to]) =>
          (room) =>
            movePiece(room, within(room, from), to ?? undefined),
      ),
      spot.map(
        ([x, y]) =>
          (room) =>
            resize(room, x + 1, y + 1),
      ),
      kind.map((each) => (room) => addItem(room, { kind: each })),
      kind.map((each) => (room) => removeItem(room, each)),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 60, size: 'max' }), (edits) => {
        const room = edits.reduce((before, change) => change(before), { ...FIRST_ROOM, author: 'Ада' });
        expect(room.author).toBe('Ада');
        expect(readRoomFile(formatRoom(room), parseDraft)).toEqual({ ok: true, value: room });
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  it('hangs the door in a wall beside the exit, and in the next at another stamp', () => {
    const cornered = stamp(FIRST_ROOM, 'exit', [0, 7]);
    expect([cornered.exit_side, stamp(cornered, 'exit', [0, 7]).exit_side]).toEqual(['left', 'bottom']);
    expect(resize(FIRST_ROOM, 7, 8)).toMatchObject({ exit: [6, 4], exit_side: 'right' });
  });

  it('keeps every piece on a cell of its own through any change of size', () => {
    const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 })));
    const ids = ({ obstacles }) => obstacles.map(({ id }) => id);
    fc.assert(
      fc.property(fc.constantFrom(...SHIPPED), sizes, ({ room }, changes) => {
        const sized = changes.reduce((before, size) => resize(before, ...size), room);
        expect(ids(sized)).toEqual(ids(room));
        expect(checkPieces(sized).filter(({ code }) => code !== 'no-wall')).toEqual([]);
        expect(parseDraft(sized).ok).toBe(true);
      }),
      { seed: 7, numRuns: 150 },
    );
  });

  it('moves a piece that loses its cell to the nearest free one, and refuses a size with none', () => {
    const narrower = resize(drawn('C.TE ...N'), 3, 2);
    expect(narrower).toMatchObject({ exit: [2, 0], obstacles: [{ cell: [1, 0] }, { cell: [2, 1] }] });
    const full = drawn('CTE fNf');
    expect(resize(full, 2, 2)).toBe(full);
  });

  it('takes a thing away when it is stamped again or moved out, and never builds on the cat', () => {
    const [trap, noise] = FIRST_ROOM.obstacles;
    expect(stamp(FIRST_ROOM, { kind: 'trap' }, trap.cell).obstacles).toEqual([noise]);
    expect(movePiece(FIRST_ROOM, trap.cell, undefined).obstacles).toEqual([noise]);
    expect(movePiece(FIRST_ROOM, trap.cell, [2, 4]).obstacles).toEqual([{ ...trap, cell: [2, 4] }, noise]);
    expect(stamp(FIRST_ROOM, 'wall', FIRST_ROOM.cat)).toBe(FIRST_ROOM);
  });
});

describe('the review of a draft', () => {
  it("keeps an author's solution and stars while they hold", () => {
    expect(reviewDraft(FIRST_ROOM)).toMatchObject({
      room: FIRST_ROOM,
      replaced: [],
      warnings: [{ code: 'loose-stars' }],
    });
  });

  it("replaces them with the solver's when they do not, and says why", () => {
    const { room, replaced } = reviewDraft(movePiece(FIRST_ROOM, [1, 4], [0, 5]));
    expect(room).toMatchObject({ perfect_moves: 1, solution: { 'Box 1': [0, 5] } });
    expect(replaced).toMatchObject([{ code: 'solution-fails' }]);
    expect(parseRoom(room).ok).toBe(true);
  });

  it('advises that a room needs no items, with or without a solution of its own', () => {
    const open = drawn('C.E');
    for (const room of [open, { ...open, perfect_moves: 0, solution: {} }]) {
      expect(reviewDraft(room).warnings).toMatchObject([{ code: 'needs-no-items' }]);
    }
  });

  it('tells a faulty room from one that cannot be cleared', () => {
    expect(reviewDraft(drawn('CE.'))).toMatchObject({ verdict: 'faulty', findings: [{ code: 'no-wall' }] });
    expect(reviewDraft(drawn('CfE'))).toEqual({ verdict: 'unsolvable' });
  });
});

describe('a cleared test play', () => {
  const shorter = { 'Box 1': [1, 4] };
  const played = (draft, review, cells) => withTestPlay(draft, review, placeAll(draft, cells).value);

  it('changes nothing that the solver can settle', () => {
    const bare = { ...FIRST_ROOM, perfect_moves: undefined, solution: undefined };
    for (const draft of [FIRST_ROOM, bare]) expect(played(draft, reviewDraft(draft), shorter)).toBe(draft);
  });

  it('gives a room that is too large for the solver its solution', () => {
    const bare = { ...FIRST_ROOM, perfect_moves: undefined, solution: undefined };
    const tooLarge = { verdict: 'out-of-budget', atLeast: 1 };
    expect(played(bare, tooLarge, shorter)).toMatchObject({ perfect_moves: 1, solution: shorter });
    expect(played(bare, tooLarge, { 'Box 1': [2, 2] })).toBe(bare);
  });

  it("shortens an unproven solution, and leaves the room's own stars for its author to tighten", () => {
    const unproven = { verdict: 'sound', room: FIRST_ROOM, warnings: findWarnings(FIRST_ROOM, 1) };
    const room = played(FIRST_ROOM, unproven, shorter);
    expect([room.perfect_moves, room.solution]).toEqual([2, shorter]);
    expect(findWarnings(room, 1)).toMatchObject([
      { code: 'loose-stars', fewest: 1 },
      { code: 'stars-unproven' },
    ]);
  });
});
