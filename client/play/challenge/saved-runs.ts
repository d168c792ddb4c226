import * as z from 'zod/mini';
import { profileKey } from '../../platform/profile.ts';
import { createStore, type Store } from '../../platform/store.ts';
import { slotIn } from '../sitting.ts';

const RUNS_KEPT = 8;

/** A game's unfinished challenges, apart from the player's own runs. It gives the slot for a link's path. */
export function createChallengeRuns<Saved>(
  game: string,
  schema: z.ZodMiniType<Saved>,
): (path: string) => Store<Saved | undefined> {
  /** In the order in which they were begun. */
  const stored = createStore<Record<string, Saved>>({
    key: profileKey(`${game}.challenges`),
    schema: z.record(z.string(), schema),
    initial: {},
  });
  const latest: typeof stored = {
    get value() {
      return stored.value;
    },
    update: (change) =>
      stored.update((all) => Object.fromEntries(Object.entries(change(all)).slice(-RUNS_KEPT))),
  };
  return (path) => slotIn(latest, path);
}
