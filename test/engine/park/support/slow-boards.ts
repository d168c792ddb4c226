import type { Board, Ride } from '../../../../engine/park/level.ts';
import type { Color } from '../../../../engine/park/pieces.ts';

const IDS = 'abcdefghijklmnopqrstuvwxyz';

function slowBoard(id: string, rides: Omit<Ride, 'id'>[], queue: string[]): Board {
  const named = rides.map((ride, index) => ({ id: IDS.charAt(index), ...ride }));
  return {
    format: 1,
    game: 'park',
    id,
    cols: 12,
    rows: 12,
    bays: 4,
    plaza: 3,
    rides: named,
    queue: queue.join(' '),
  };
}

const singles = (color: Color, count: number) => new Array<string>(count).fill(color);

/** One bay is enough until the very end, so every order of the red rides is tried before a second bay is. */
const TANGLED_END = ['BBB', 'YYY', 'BB', 'YY'];
const teacup = (color: Color, x: number, y: number, dir: Ride['dir']) =>
  ({ kind: 'teacup', color, at: [x, y], dir }) as const;

export const FREE_TEACUPS = slowBoard(
  'free-teacups',
  [
    ...Array.from({ length: 12 }, (_, x) => teacup('R', x, 0, 'up')),
    ...Array.from({ length: 12 }, (_, x) => teacup('R', x, 10, 'down')),
    teacup('B', 0, 5, 'left'),
    teacup('Y', 10, 5, 'right'),
  ],
  [...singles('R', 120), ...TANGLED_END],
);

/**
 * Three rail rides roam an empty depot. The first shares its row with a ride behind it and can never get out of
 * that ride's path, so every set of remaining rides has all its rail arrangements tried.
 */
export const LONG_RAILS = slowBoard(
  'long-rails',
  [
    { ...teacup('G', 4, 3, 'right'), rail: true },
    { ...teacup('G', 4, 6, 'right'), rail: true },
    { ...teacup('G', 4, 8, 'right'), rail: true },
    teacup('B', 0, 3, 'right'),
    teacup('Y', 10, 5, 'right'),
    ...Array.from({ length: 10 }, (_, x) => teacup('R', x + 1, 0, 'up')),
    ...Array.from({ length: 10 }, (_, x) => teacup('R', x + 1, 10, 'down')),
  ],
  [...singles('R', 100), ...singles('G', 15), ...TANGLED_END],
);
