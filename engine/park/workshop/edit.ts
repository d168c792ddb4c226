import { plainName } from '../../level-files/plain-name.ts';
import type { Board } from '../level.ts';
import { automaticQueue } from './automatic-queue.ts';
import { type Dealing, EMPTY_SKETCH, type Sketch, UNNAMED, withoutProof } from './sketch.ts';

/** Every change to a board goes through here, which drops its old proof and keeps an automatic queue in step. */
export function withBoard(sketch: Sketch, board: Board): Sketch {
  if (JSON.stringify(board) === JSON.stringify(sketch.board)) return sketch;
  return rebuild(sketch, board);
}

export function withDealing(sketch: Sketch, changes: Partial<Dealing>): Sketch {
  const next = { ...sketch, dealing: { ...sketch.dealing, ...changes } };
  return next.dealing.isAutomatic ? rebuild(next, next.board) : next;
}

/** Sets a queue by hand, which switches the automatic queue off. */
export function withQueue(sketch: Sketch, queue: string): Sketch {
  if (queue === sketch.board.queue) return sketch;
  return withBoard(withDealing(sketch, { isAutomatic: false }), { ...sketch.board, queue });
}

/** The name does not affect play, so the solution and the fewest bays are kept. */
export function withName(sketch: Sketch, name: string): Sketch {
  return { ...sketch, board: { ...sketch.board, id: plainName(name) || UNNAMED } };
}

/** What a first visit opens on: a few rides to pick up and turn, where an empty depot would teach nothing. */
export function starterSketch(): Sketch {
  return withBoard(EMPTY_SKETCH, {
    ...EMPTY_SKETCH.board,
    rides: [
      { id: 'a', kind: 'viking', color: 'B', at: [1, 1], dir: 'right' },
      { id: 'b', kind: 'teacup', color: 'R', at: [1, 2], dir: 'up' },
      { id: 'c', kind: 'carousel', color: 'Y', at: [3, 3], dir: 'up' },
    ],
    obstacles: [{ kind: 'fountain', at: [0, 5] }],
  });
}

function rebuild(sketch: Sketch, changed: Board): Sketch {
  const board = withoutProof(changed);
  const { dealing } = sketch;
  return {
    ...sketch,
    board: dealing.isAutomatic ? { ...board, queue: automaticQueue(board, dealing) } : board,
  };
}
