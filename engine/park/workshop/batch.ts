import type { Tally } from '../../core/tally.ts';
import type { Gate } from '../generator/candidate.ts';
import { candidatesOf } from '../generator/candidate.ts';
import type { Recipe } from '../generator/recipe.ts';
import type { Board } from '../level.ts';
import { UNNAMED } from './sketch.ts';

export interface BatchOrder {
  readonly recipe: Recipe;
  /** Names the seeds: the same name and recipe always give the same batch. */
  readonly name: string;
  readonly size: number;
}

export interface Batch {
  readonly tally: Tally<Gate>;
  /** The candidates that passed every gate. */
  readonly boards: readonly Board[];
}

export function makeBatch({ recipe, name, size }: BatchOrder): Batch {
  const tally: Tally<Gate> = {};
  const boards = Array.from(candidatesOf(name, recipe, size, tally), ({ board }) => ({
    ...board,
    id: UNNAMED,
  }));
  return { tally: { ...tally, passed: boards.length }, boards };
}
