import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addItem, movePiece, removeItem, resize, stamp } from '../../../engine/cat/edit.ts';
import { reviewDraft } from '../../../engine/cat/review.ts';
import { parseDraft, parseRoom } from '../../../engine/cat/room-schema.ts';
import { formatRoom, readRoomFile } from '../../../engine/cat/room-text.ts';
import { drawn, FIRST_ROOM } from './support.ts';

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

  it('tells a faulty room from one that cannot be cleared', () => {
    expect(reviewDraft(drawn('CE.'))).toMatchObject({ verdict: 'faulty', findings: [{ code: 'no-wall' }] });
    expect(reviewDraft(drawn('CfE'))).toEqual({ verdict: 'unsolvable' });
  });
});
