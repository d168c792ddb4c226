import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.ts';
import { recipeOfLevel } from '../../../engine/park/campaign/recipes.ts';
import { DAILY_RECIPE } from '../../../engine/park/daily.ts';
import { hasClearPath, pathBlockers } from '../../../engine/park/depot.ts';
import { candidatesOf, makeCandidate, toLevel } from '../../../engine/park/generator/candidate.ts';
import { dealQueue } from '../../../engine/park/generator/deal.ts';
import { RECIPE_RANGES } from '../../../engine/park/generator/recipe.ts';
import { proveLevel } from '../../../engine/park/level-proof.ts';
import { parseDraft } from '../../../engine/park/level-schema.ts';
import { measureBoard } from '../../../engine/park/solver/bot.ts';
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
    forSeeds(400, (random) => {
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

describe('the queue dealer', () => {
  it('deals as many guests as there are seats to any rides in any order, locked or not', () => {
    forSeeds(200, (random) => {
      const board = randomBoard(random, 10, 10);
      const recipe = {
        open: 1 + random.below(5),
        streakPercent: random.below(101),
        groupPercent: random.below(101),
      };
      expect(parseDraft({ ...board, queue: dealQueue(board.rides, recipe, random) })).toMatchObject({
        ok: true,
      });
    });
  });

  it('mixes the colours more at a lower streak', () => {
    const { rides } = CAMPAIGN[44].level;
    const [mixed, steady] = [10, 90].map((streakPercent) => {
      const queue = dealQueue(rides, { open: 3, streakPercent, groupPercent: 0 }, new Random('deal'));
      return queue.match(/(\w) (?!\1)/g).length;
    });
    expect(mixed).toBeGreaterThan(2 * steady);
  });
});
