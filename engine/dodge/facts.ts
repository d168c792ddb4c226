import * as z from 'zod/mini';
import type { FactKind } from '../site/facts.ts';

export const BEST_KEY = 'score';

export const DODGE_BEST: FactKind<number> = {
  name: 'dodge.best',
  value: z.int().check(z.minimum(0)),
  hasKey: (key) => key === BEST_KEY,
  merge: Math.max,
  pageOf: () => 'dodge',
};
