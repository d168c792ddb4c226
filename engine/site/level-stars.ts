import * as z from 'zod/mini';
import type { FactKind } from './facts.ts';

export const starsSchema = z.int().check(z.minimum(1), z.maximum(3));

/** The most stars won on each of a game's numbered levels, as facts to sync. They share one page. */
export function starsKind(game: string, levelCount: number): FactKind<number> {
  return {
    name: `${game}.stars`,
    value: starsSchema,
    hasKey: (key) => /^[1-9]\d*$/.test(key) && Number(key) <= levelCount,
    merge: Math.max,
    pageOf: () => game,
  };
}
