import * as z from 'zod/mini';
import { starsSchema } from '../../engine/site/level-stars.ts';
import { profileKey } from '../platform/profile.ts';
import { askToKeepSaves, CLEARS_WORTH_KEEPING } from '../platform/storage.ts';
import { createStore, type Store } from '../platform/store.ts';

type Stars = Readonly<Record<string, number>>;

/** The most stars won on each level of a game, by level number. */
export interface LevelStars {
  readonly store: Store<Stars>;
  /** 0 until the level is cleared. */
  of(number: number): number;
  readonly total: number;
  readonly cleared: number;
  /** Keeps the better of this and what was won before. */
  award(number: number, stars: number): void;
}

export function createLevelStars(game: string): LevelStars {
  const store = createStore<Stars>({
    key: profileKey(`${game}.stars`),
    schema: z.record(z.string(), starsSchema),
    initial: {},
    merge: mostOfEach,
  });
  return {
    store,
    of: (number) => store.value[number] ?? 0,
    get total() {
      return Object.values(store.value).reduce((sum, stars) => sum + stars, 0);
    },
    get cleared() {
      return Object.keys(store.value).length;
    },
    award(number, stars) {
      store.update((old) => mostOfEach(old, { [number]: stars }));
      if (Object.keys(store.value).length >= CLEARS_WORTH_KEEPING) void askToKeepSaves();
    },
  };
}

function mostOfEach(a: Stars, b: Stars): Stars {
  const better = Object.entries(b).filter(([number, stars]) => stars > (a[number] ?? 0));
  return { ...a, ...Object.fromEntries(better) };
}
