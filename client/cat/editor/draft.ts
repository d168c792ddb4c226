import type { Room } from '../../../engine/cat/room.ts';
import { draftSchema } from '../../../engine/cat/room-schema.ts';
import { connectJobs, useLatest } from '../../platform/jobs.ts';
import { createSavedDraft } from '../../workshop/kit/saved-draft.ts';
import type { ReviewJobs } from './review.worker.ts';

/** A first draft already works, so that every change shows what it does. */
export const NEW_ROOM: Room = {
  id: 'my-room',
  cols: 6,
  rows: 8,
  cat: [0, 4],
  exit: [5, 4],
  exit_side: 'right',
  disabled: [],
  obstacles: [{ id: 'trap-1', kind: 'trap', cell: [3, 4] }],
  inventory: [{ id: 'box-1', kind: 'box' }],
};

export const draft = createSavedDraft({ key: 'cat.draft', schema: draftSchema, initial: NEW_ROOM });

const run = connectJobs<ReviewJobs>(
  () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
);

/** The review of the draft. While the solver works, it is that of an earlier one. */
export const useReview = () => useLatest(draft.value, (room) => run('reviewDraft', room));
