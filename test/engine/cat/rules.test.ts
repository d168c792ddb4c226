import { describe, expect, it } from 'vitest';
import { place, starsFor } from '../../../engine/cat/placing.ts';
import { cellsOf } from '../../../engine/cat/room.ts';
import { solveRoom } from '../../../engine/cat/solver.ts';
import { isInside } from '../../../engine/core/cell.ts';
import { drawn, FIRST_ROOM, story, walk } from './support.ts';

describe('the walk', () => {
  it.each([
    ['goes straight to the exit', 'C..E', {}, 'RRR out'],
    ['prefers right to down', 'C. .E', {}, 'RD out'],
    ['prefers left to up', 'E. .C', {}, 'LU out'],
    ['prefers right to left', '.C. .f. .E.', {}, 'RDDL out'],
    ['prefers up to down', '... CfE ...', {}, 'URRD out'],
    ['takes the shorter way over the preferred one', '.C.. .ff. .E..', {}, 'LDDR out'],
    ['goes round cells that are not floor', 'C#E ...', {}, 'DRRU out'],
    [
      'visits the toy, then the treat, then the exit',
      'C...E',
      { t1: [1, 0], y1: [3, 0] },
      'RRR y1 LL t1 RRR out',
    ],
    ['visits the nearer treat first', '.C...E', { t1: [3, 0], t2: [0, 0] }, 'L t2 RRR t1 RR out'],
    [
      'breaks a tie between treats as between steps',
      '.C..E',
      { t1: [0, 0], t2: [2, 0] },
      'R t2 LL t1 RRRR out',
    ],
    ['passes the exit while a treat is left', 'CE.', { t1: [2, 0] }, 'RR t1 L out'],
    ['eats a treat on the exit', 'C.E', { t1: [2, 0] }, 'RR t1 out'],
    ['is caught beside an open trap', 'C...E ..T..', {}, 'RR trapped'],
    ['is caught on the exit too', 'C.E ..T', {}, 'RR trapped'],
    ['is safe at the corner of a trap', 'C.E. ...T', {}, 'RR out'],
    ['crosses a trap under a box', 'C.T.E', { b1: [2, 0] }, 'RRRR out'],
    ['goes round a box on the floor', 'C.E ...', { b1: [1, 0] }, 'DRRU out'],
    ['keeps away from noise', 'C.N.E ..... .....', {}, 'DRDRRRUU out'],
    ['stops short of a noise that it cannot get round', 'C...E ..N..', {}, 'R frightened'],
    ['will not go for a treat in the noise', 'C...E ..... ..N..', { t1: [2, 1] }, 'RR frightened'],
    ['may leave the noise that it starts in', 'NC.E', {}, 'RR out'],
    ['passes a noise under a cushion', 'C...E ..N..', { c1: [2, 1] }, 'RRRR out'],
    ['cannot cross a noise under a cushion', 'CNE', { c1: [1, 0] }, 'blocked'],
    ['steps over a cushion on the floor', 'C.E', { c1: [1, 0] }, 'RR out'],
    ['fails when the way is blocked', 'C.E', { b1: [1, 0] }, 'blocked'],
    ['fails when a box is on the exit', 'C.E', { b1: [2, 0] }, 'blocked'],
    ['fails when a toy is out of reach', 'CEf.', { y1: [3, 0] }, 'blocked'],
  ])('%s', (_, picture, cells, expected) => {
    expect(story(drawn(picture), cells)).toBe(expected);
  });

  it('names what ended it', () => {
    expect(walk(drawn('C.T.E')).failure).toMatchObject({ at: [1, 0], trap: { cell: [2, 0] } });
    expect(walk(drawn('C...E ..N..')).failure).toMatchObject({
      at: [1, 0],
      noise: { cell: [2, 1] },
      goal: 'exit',
    });
    expect(walk(drawn('CEf.'), { t1: [3, 0] }).failure).toMatchObject({ goal: 'treat', goalCell: [3, 0] });
  });
});

describe('a typical first room', () => {
  const base = { ...FIRST_ROOM, disabled: [] };
  const rooms = cellsOf(base).flatMap(([noiseX, row]) =>
    [row - 2, row + 2].flatMap((noiseY) =>
      [
        { cat: [0, row], exit: [5, row], exit_side: 'right', trap: [1, row] },
        { cat: [5, row], exit: [0, row], exit_side: 'left', trap: [4, row] },
      ].flatMap(({ trap, ...ends }) => {
        const [trapAt, noiseAt] = base.obstacles;
        const obstacles = [
          { ...trapAt, cell: trap },
          { ...noiseAt, cell: [noiseX, noiseY] },
        ];
        return isInside(base, [noiseX, noiseY]) ? { ...base, ...ends, obstacles } : [];
      }),
    ),
  );
  const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

  it('is cleared by a box on the trap and a treat beside the exit, wherever its row and its noise are', () => {
    expect(rooms).toHaveLength(144);
    for (const room of rooms) {
      const [trap, noise] = room.obstacles;
      for (const treat of cellsOf(room).filter((cell) => apart(cell, room.exit) === 1)) {
        const expected = apart(treat, noise.cell) > 1 ? undefined : 'frightened';
        expect(walk(room, { 'Box 1': trap.cell, 츄르: treat }).failure?.type).toBe(expected);
      }
    }
  });

  it('is not cleared with the trap open, wherever the other items are', () => {
    for (const room of rooms) {
      expect(solveRoom({ ...room, inventory: room.inventory.slice(1) })).toEqual({ verdict: 'unsolvable' });
      expect(walk(room, { 'Box 1': [2, room.cat[1]] }).failure.type).toBe('trapped');
    }
  });
});

describe('placing', () => {
  const room = drawn('C.TNf#E');
  const placed = place(room, [], 't1', [1, 0]).value;

  it.each([
    ['nothing', [6, 0], 'unknown-item'],
    ['b1', [5, 0], 'not-floor'],
    ['b1', [7, 0], 'not-floor'],
    ['b1', [0, 0], 'on-cat'],
    ['b1', [1, 0], 'on-item'],
    ['b1', [3, 0], 'on-obstacle'],
    ['b1', [4, 0], 'on-obstacle'],
    ['c1', [2, 0], 'on-obstacle'],
    ['y1', [2, 0], 'on-obstacle'],
  ])('refuses %s at %j', (id, cell, error) => {
    expect(place(room, placed, id, cell)).toEqual({ ok: false, error });
  });

  it('moves an item that is already down', () => {
    expect(place(room, placed, 't1', [6, 0]).value).toEqual([{ item: placed[0].item, cell: [6, 0] }]);
  });

  it('lets an unknown item lie on a trap without covering it', () => {
    const odd = { ...drawn('C.T.E'), inventory: [{ id: 'x', kind: 'constructor' }] };
    expect(story(odd, { x: [2, 0] })).toBe('R trapped');
  });

  it('gives three stars up to perfect_moves, two for one more, and then one', () => {
    expect([1, 2, 3, 4, 9].map((count) => starsFor(count, 2))).toEqual([3, 3, 2, 1, 1]);
  });
});
