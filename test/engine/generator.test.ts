import { describe, expect, it } from 'vitest';
import { recipeOfLevel } from '../../engine/park/campaign/recipes.ts';
import { DAILY_RECIPE } from '../../engine/park/daily.ts';
import { hasClearPath, pathBlockers } from '../../engine/park/depot.ts';
import { candidatesOf } from '../../engine/park/generator/batch.ts';
import { makeCandidate, toLevel } from '../../engine/park/generator/candidate.ts';
import { RECIPE_RANGES } from '../../engine/park/generator/recipe.ts';
import { dealQueueFor } from '../../engine/park/generator/redeal.ts';
import { proveLevel } from '../../engine/park/level-proof.ts';
import { measureBoard } from '../../engine/park/solver/bot.ts';
import worked from './cases/park.json';
import { forSeeds, randomBoard } from './support/boards.ts';
import { CAMPAIGN } from './support/campaign.ts';

describe('the generator', () => {
  it('makes the same board from the same seed, and accounts for every seed', () => {
    const tally = {};
    const boards = (name, into = {}) =>
      Array.from(candidatesOf(name, DAILY_RECIPE, 40, into), ({ board }) => board);
    const made = boards('one', tally);
    expect(boards('one')).toEqual(made);
    expect(boards('two').map(({ queue }) => queue)).not.toContain(made[0].queue);
    expect(Object.values(tally).reduce((sum, count) => sum + count, made.length)).toBe(40);
  });

  it('lets each mechanic of the recipe occur', () => {
    const candidates = [...candidatesOf('mechanics', DAILY_RECIPE, 200, {})];
    expect(candidates.length).toBeGreaterThan(40);
    for (const { state } of candidates.map(({ park }) => park)) {
      const inSomePath = state.depot.flatMap((ride) => pathBlockers(state, ride).rides);
      expect(state.depot.filter(({ hidden }) => hidden)).toHaveLength(DAILY_RECIPE.mysteries);
      expect(state.depot.some(({ id, rail }) => rail && inSomePath.includes(id))).toBe(true);
      expect(state.depot.some(({ id, maintenance }) => maintenance && inSomePath.includes(id))).toBe(true);
      expect(state.depot.filter((ride) => hasClearPath(state, ride)).length).toBeLessThanOrEqual(
        DAILY_RECIPE.maxFree,
      );
    }
  });

  it('makes a proven level or names a gate, wherever the settings stand in their ranges', () => {
    const outcomes = new Set();
    forSeeds(600, (random) => {
      const recipe = { ...DAILY_RECIPE, minCoverPercent: 20, maxGaps: 20 };
      for (const [setting, { min, max }] of Object.entries(RECIPE_RANGES)) {
        if (random.chance(30)) recipe[setting] = random.pick([min, max, min + random.below(max - min + 1)]);
      }
      const made = makeCandidate('any', recipe, 'seed');
      outcomes.add(made.ok ? 'passed' : made.error);
      if (made.ok)
        expect(proveLevel(toLevel(made.value, measureBoard(made.value.board)))).toMatchObject({ ok: true });
    });
    expect([...outcomes]).toEqual(
      expect.arrayContaining([
        'passed',
        'sparse',
        'one-way',
        'no-rail',
        'gaps',
        'no-lock',
        'no-mystery',
        'unsolvable',
      ]),
    );
  });

  it.each([
    ['too-free', { maxFree: 2, minCoverPercent: 0, maxGaps: 20, mysteries: 0, locks: 0 }],
    ['no-group', { groupPercent: 1 }],
  ])('can reject a candidate as %s', (gate, settings) => {
    const tally = {};
    Array.from(candidatesOf(gate, { ...DAILY_RECIPE, ...settings }, 100, tally));
    expect(tally[gate]).toBeGreaterThan(0);
  });

  it('refuses a recipe with no kinds of ride', () => {
    const recipe = {
      ...DAILY_RECIPE,
      teacup: 0,
      viking: 0,
      coaster: 0,
      carousel: 0,
      ferris: 0,
      minCoverPercent: 0,
    };
    expect(makeCandidate('none', recipe, 'seed')).toEqual({ ok: false, error: 'sparse' });
  });

  it('ships only recipes that the ranges allow', () => {
    for (const recipe of [DAILY_RECIPE, ...CAMPAIGN.map(({ number }) => recipeOfLevel(number))]) {
      const outside = Object.entries(RECIPE_RANGES).filter(
        ([name, { min, max }]) => !(recipe[name] >= min && recipe[name] <= max),
      );
      expect(outside).toEqual([]);
    }
  });
});

describe('dealing a queue for a depot made by hand', () => {
  const recipe = { open: 3, streakPercent: 60, groupPercent: 30 };

  it('gives a proven queue unless rides are jammed', () => {
    const seen = { dealt: 0, jammed: 0 };
    forSeeds(200, (random) => {
      const board = randomBoard(random, 7, 8);
      const dealt = dealQueueFor({ ...board, queue: '' }, recipe, 'seed');
      seen[dealt.ok ? 'dealt' : dealt.error.code]++;
      if (dealt.ok) expect(proveLevel({ ...board, queue: dealt.value })).toMatchObject({ ok: true });
      else expect(proveLevel({ ...board, bays: 5 }).error).toMatchObject([{ code: 'unsolvable' }]);
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
  });

  it('names the rides that can never leave', () => {
    const { rail } = worked.levels;
    const board = { ...rail, obstacles: [{ kind: 'fountain', at: [1, 0] }] };
    expect(dealQueueFor(board, recipe, 'seed')).toEqual({
      ok: false,
      error: { code: 'jammed', rides: ['a'] },
    });
  });
});
