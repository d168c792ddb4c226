import { cellsOf, type Room } from '../../../../engine/cat/room.ts';
import { present } from '../../../../engine/core/result.ts';

const OBSTACLES: Readonly<Record<string, string>> = {
  T: 'trap',
  B: 'trap',
  N: 'noise',
  H: 'noise',
  p: 'plant',
};
const ITEMS: Readonly<Record<string, string>> = { B: 'box', b: 'box', H: 'cushion', t: 'treat', y: 'toy' };

/** A small room with its solution. `C` is the cat, `E` the exit, `B` a box on a trap and `H` a cushion on a noise. */
function sketch(...rows: readonly [string, ...string[]]): Room {
  const size = { cols: rows[0].length, rows: rows.length };
  const spots = cellsOf(size).map((cell) => ({
    id: cell.join(),
    cell,
    sign: rows[cell[1]]?.[cell[0]] ?? '',
  }));
  const things = (kinds: typeof ITEMS) =>
    spots.flatMap(({ id, cell, sign }) => (kinds[sign] ? [{ id, cell, kind: kinds[sign] }] : []));
  const cellOf = (wanted: string) => present(spots.find(({ sign }) => sign === wanted)).cell;
  return {
    id: 'lesson',
    ...size,
    cat: cellOf('C'),
    exit: cellOf('E'),
    exit_side: 'right',
    disabled: [],
    obstacles: things(OBSTACLES),
    inventory: things(ITEMS),
    solution: Object.fromEntries(things(ITEMS).map(({ id, cell }) => [id, cell])),
  };
}

/** Each rule, the room that first needs it, and a walk that shows it. The first room teaches by pointing instead. */
export const LESSONS = {
  trap: { room: undefined, example: sketch('...T.', 'p....', 'C.B.E') },
  way: { room: 2, example: sketch('C....', '.p...', '....E') },
  treat: { room: 3, example: sketch('C..T.', '.....', 't...E') },
  noise: { room: 7, example: sketch('C.N.E', '.....', '.....') },
  cushion: { room: 9, example: sketch('C.p.E', '.....', '..H..') },
  toy: { room: 13, example: sketch('Ct...', '..p..', '.y..E') },
  wall: { room: 19, example: sketch('Cb.T.', '.pp..', '....E') },
  nearest: { room: 25, example: sketch('C...t', '..p..', 't...E') },
} as const;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
