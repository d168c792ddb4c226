import type { Board } from '../../../../../engine/park/level.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Rule } from '../../saves/lessons.ts';

const SMALL = { format: 1, game: 'park', id: 'warm-up', cols: 4, rows: 3, bays: 4, plaza: 5 } as const;

/** Three boards that take a few taps each. The first rule that one `teaches` names the line under it. */
export const WARM_UP = [
  {
    teaches: ['send'],
    hand: { type: 'send', ride: 'a' },
    board: {
      ...SMALL,
      rides: [
        { id: 'a', kind: 'teacup', color: 'R', at: [0, 0], dir: 'left' },
        { id: 'b', kind: 'teacup', color: 'B', at: [2, 2], dir: 'right' },
      ],
      queue: 'R R R R R B B B B B',
    },
  },
  {
    teaches: ['blocking', 'rail'],
    hand: { type: 'slide', ride: 'b', distance: 1 },
    board: {
      ...SMALL,
      rides: [
        { id: 'a', kind: 'teacup', color: 'Y', at: [0, 0], dir: 'right' },
        { id: 'b', kind: 'teacup', color: 'G', at: [2, 0], dir: 'up', rail: true },
      ],
      queue: 'Y Y Y Y Y G G G G G',
    },
  },
  {
    teaches: ['bays'],
    hand: null,
    board: {
      ...SMALL,
      bays: 2,
      rides: [
        { id: 'a', kind: 'teacup', color: 'B', at: [0, 0], dir: 'left' },
        { id: 'b', kind: 'teacup', color: 'Y', at: [2, 0], dir: 'right' },
        { id: 'c', kind: 'teacup', color: 'R', at: [1, 2], dir: 'right' },
      ],
      queue: 'R R R R R Y Y Y B B Y Y B B B',
    },
  },
] as const satisfies readonly { teaches: readonly Rule[]; hand: Move | null; board: Board }[];
