import { givenName } from '../../../../engine/level-files/plain-name.ts';
import { starterSketch, withName } from '../../../../engine/park/workshop/edit.ts';
import { sketchSchema, UNNAMED } from '../../../../engine/park/workshop/sketch.ts';
import { Drafts } from '../../../editor/drafts.ts';

/** A level's name, if its author gave it one. */
export const titleOf = ({ id }: { readonly id: string }) => givenName(id, UNNAMED);

export const drafts = new Drafts({
  key: 'workshop.park',
  schema: sketchSchema,
  starter: starterSketch(),
  nameOf: ({ board }) => titleOf(board),
  withName,
});

/** The one that is open in this tab. */
export const draft = drafts.current;

/** Names the saved run of the open draft's test play. */
export const trialKey = (): string => `trial:${draft.id}`;
