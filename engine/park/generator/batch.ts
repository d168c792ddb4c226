import { count, type Tally } from '../../core/tally.ts';
import { type Candidate, type Gate, makeCandidate } from './candidate.ts';
import type { Recipe } from './recipe.ts';

/**
 * The candidates that pass the gates, out of the seeds `name/1` to `name/seeds`, made as they are asked for. `name`
 * is also their id. Each rejection is counted in `tally`; counting the rest is left to the caller, who may have gates
 * of its own.
 */
export function* candidatesOf(
  name: string,
  recipe: Recipe,
  seeds: number,
  tally: Tally<Gate>,
): Generator<Candidate> {
  for (let number = 1; number <= seeds; number++) {
    const made = makeCandidate(name, recipe, `${name}/${number}`);
    if (made.ok) yield made.value;
    else count(tally, made.error);
  }
}
