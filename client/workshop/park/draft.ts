import { starterSketch } from '../../../engine/park/workshop/edit.ts';
import { sketchSchema } from '../../../engine/park/workshop/sketch.ts';
import { createSavedDraft } from '../kit/saved-draft.ts';

export const draft = createSavedDraft({
  key: 'workshop.park',
  schema: sketchSchema,
  initial: starterSketch(),
});

/** Names the saved run of a test play. */
export const TRIAL_KEY = 'trial:draft';
