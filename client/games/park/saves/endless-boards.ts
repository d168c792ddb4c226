// What endless play has earned. It is apart from the ladder, so that the first screen need not load the rest of it.
import { computed } from '@preact/signals';
import * as z from 'zod/mini';
import {
  countPlay,
  type FirstLadder,
  firstLadderSchema,
  mergeSums,
  sumsSchema,
} from '../../../../engine/park/endless/format-1.ts';
import { mergePlayed, playedBoardsSchema } from '../../../../engine/park/endless/played.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

export const playedBoards = createStore({
  key: profileKey('park.endless-boards'),
  schema: playedBoardsSchema,
  initial: {},
  merge: mergePlayed,
});

export const firstSums = createStore({
  key: profileKey('park.endless-tallies'),
  schema: z.record(z.string(), sumsSchema),
  initial: {},
  merge: mergeSums,
});

export const firstLadder = createStore<FirstLadder | null>({
  key: profileKey('park.endless'),
  schema: z.nullable(firstLadderSchema),
  initial: null,
});

export const endlessPlay = computed(() => countPlay(playedBoards.value, firstSums.value, firstLadder.value));
