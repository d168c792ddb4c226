import * as z from 'zod/mini';
import { createStore } from '../platform/store.ts';

type Stars = Readonly<Record<string, number>>;

/** The most stars won on each level of a game, by level number. */
export interface LevelStars {
  /** 0 until the level is cleared. */
  of(number: number): number;
  readonly total: number;
  readonly cleared: number;
  /** Keeps the better of this and what was won before. */
  award(number: number, stars: number): void;
}

export function createLevelStars(game: string): LevelStars {
  const store = createStore<Stars>({
    key: `${game}.stars`,
    schema: z.record(z.string(), z.int().check(z.minimum(1), z.maximum(3))),
    initial: {},
    merge: mostOfEach,
  });
  return {
    of: (number) => store.value[number] ?? 0,
    get total() {
      return Object.values(store.value).reduce((sum, stars) => sum + stars, 0);
    },
    get cleared() {
      return Object.keys(store.value).length;
    },
    award: (number, stars) => store.update((old) => mostOfEach(old, { [number]: stars })),
  };
}

function mostOfEach(a: Stars, b: Stars): Stars {
  const better = Object.entries(b).filter(([number, stars]) => stars > (a[number] ?? 0));
  return { ...a, ...Object.fromEntries(better) };
}
