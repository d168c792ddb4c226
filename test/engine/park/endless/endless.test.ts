import { describe, expect, it } from 'vitest';
import { Random } from '../../../../engine/core/random.ts';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import { endlessLevel } from '../../../../engine/park/endless/make.ts';
import { parseEndlessId, TWISTS, twistOf, zoneOfEndless } from '../../../../engine/park/endless/name.ts';
import { recipeOf } from '../../../../engine/park/endless/recipes.ts';
import { RECIPE_RANGES } from '../../../../engine/park/generator/recipe.ts';
import { startRun } from '../../../../engine/park/rules.ts';
import { clearsOf, playBot } from '../../../../engine/park/solver/bot.ts';
import { packPark } from '../../../../engine/park/solver/packed-park.ts';
import { cleanAddress } from '../../../../engine/site/address.ts';
import golden from '../cases/endless-hashes.json';
import { digestOf } from '../support/daily.ts';
import { brokenEndlessPromises, GRADES, namesOfGrade } from '../support/endless.ts';

describe('endless boards', () => {
  const grades = GRADES.map((grade) =>
    namesOfGrade(grade, 2).map((name) => ({ name, level: endlessLevel(name) })),
  );

  it('keep their golden hashes, for good', () => {
    const hashes = Object.keys(golden.boards).map((id) => [id, boardHash(endlessLevel(parseEndlessId(id)))]);
    expect(Object.fromEntries(hashes)).toEqual(golden.boards);
    expect(digestOf(grades.flat().map(({ level }) => level))).toBe(golden.twoOfEachTwist);
  });

  it('are proven, and true to their twists', () => {
    expect(grades.flat().flatMap(({ name, level }) => brokenEndlessPromises(name, level))).toEqual([]);
  });

  it.each(GRADES)('of grade %i are as hard as it says, over fresh plays', (grade) => {
    const random = new Random('fresh');
    const errors = grades[grade - 1].map(
      ({ level }) => clearsOf(playBot(packPark(startRun(level).state), 200, random)) / 2 - (105 - 10 * grade),
    );
    expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThanOrEqual(5);
    expect(errors.filter((error) => Math.abs(error) <= 15).length).toBeGreaterThanOrEqual(
      0.9 * errors.length,
    );
  });

  it('differ from their neighbours in twist, and show every twist in every zone', () => {
    const names = Array.from({ length: 60 }, (_, index) => ({ number: 999_940 + index }));
    expect(names.filter(({ number }) => twistOf({ number }) === twistOf({ number: number - 1 }))).toEqual([]);
    expect(new Set(names.map((name) => `${twistOf(name)} ${zoneOfEndless(name)}`)).size).toBe(60);
  });

  it("have recipes within the generator's ranges", () => {
    const settings = TWISTS.flatMap((twist) =>
      GRADES.flatMap((grade) => Object.entries(recipeOf(twist, grade))),
    );
    expect(
      settings.filter(
        ([name, value]) => !(value >= RECIPE_RANGES[name].min && value <= RECIPE_RANGES[name].max),
      ),
    ).toEqual([]);
  });

  it('keep their name in a link that a chat app has added to', () => {
    const { pathname } = cleanAddress({ pathname: '/c/e7-1234/95/3/3%EC%9D%84', search: '', hash: '' });
    expect(pathname).toBe('/c/e7-1234/95/3/3');
  });

  it.each([
    [0, 1],
    [11, 1],
    [1, 0],
    [1, 1_000_000],
    [1.5, 1],
  ])('do not include grade %d, number %d', (grade, number) => {
    expect(() => endlessLevel({ grade, number })).toThrow('There is no board');
  });
});
