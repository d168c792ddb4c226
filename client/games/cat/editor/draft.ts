import type { Placements } from '../../../../engine/cat/placing.ts';
import { withTestPlay } from '../../../../engine/cat/review.ts';
import type { Room } from '../../../../engine/cat/room.ts';
import { draftSchema } from '../../../../engine/cat/room-schema.ts';
import { givenName, plainName } from '../../../../engine/level-files/plain-name.ts';
import { Drafts } from '../../../editor/drafts.ts';
import { connectJobs, useLatest } from '../../../platform/jobs.ts';
import type { ReviewJobs } from './review.worker.ts';

/** The id of a room that its author has not named. */
const UNNAMED = 'my-room';

/** A first draft already works, so that every change shows what it does. */
export const NEW_ROOM: Room = {
  id: UNNAMED,
  cols: 6,
  rows: 8,
  cat: [0, 4],
  exit: [5, 4],
  exit_side: 'right',
  disabled: [],
  obstacles: [{ id: 'trap-1', kind: 'trap', cell: [3, 4] }],
  inventory: [{ id: 'box-1', kind: 'box' }],
};

/** A room's name, if its author gave it one. */
export const titleOf = ({ id }: Room) => givenName(id, UNNAMED);

export const withName = (room: Room, name: string): Room => ({ ...room, id: plainName(name) || UNNAMED });

export const drafts = new Drafts({
  key: 'cat.draft',
  schema: draftSchema,
  starter: NEW_ROOM,
  nameOf: titleOf,
  withName,
});

/** The one that is open in this tab. */
export const draft = drafts.current;

const run = connectJobs<ReviewJobs>(
  () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
);

/** The review of the draft. While the solver works, it is that of an earlier one. */
export const useReview = () => useLatest(draft.value, (room) => run('reviewDraft', room));

/**
 * Waits for the solver, even after the test play's screen has closed, since only the solver can tell whether this clear
 * is a better solution.
 */
export async function keepTestPlay(placements: Placements): Promise<void> {
  const played = draft.value;
  // The editor itself reports a solver that cannot run.
  const review = await run('reviewDraft', played).catch(() => undefined);
  if (review) draft.edit((now) => (now === played ? withTestPlay(now, review, placements) : now));
}
