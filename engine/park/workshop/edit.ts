import type { Board } from '../level.ts';
import { dealFor } from './deal-for.ts';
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

/** A queue that was arranged by hand is never dealt over. */
export function withQueue(sketch: Sketch, queue: string): Sketch {
  if (queue === sketch.board.queue) return sketch;
  return withBoard(withDealing(sketch, { isAutomatic: false }), { ...sketch.board, queue });
}

/** A name decides nothing in play, so the proof stays. */
export function withName(sketch: Sketch, name: string): Sketch {
  return { ...sketch, board: { ...sketch.board, id: plainName(name) || UNNAMED } };
}

export const LONGEST_NAME = 64;

/** A name as a file would give it back, with nothing in it that hides or reorders text. */
export function plainName(name: string): string {
  const hidden = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}\u200B\uFFFD]+/gu;
  return name.slice(0, LONGEST_NAME).replace(hidden, ' ').trim();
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
  return { ...sketch, board: dealing.isAutomatic ? { ...board, queue: dealFor(board, dealing) } : board };
}
