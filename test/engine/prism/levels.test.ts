import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../../client/games/prism/lessons/examples.ts';
import { CHAPTERS, LEVEL_COUNT, levelId } from '../../../engine/prism/chapters.ts';
import { firstFailedGate } from '../../../engine/prism/generator/generate.ts';
import { USES_IDEA } from '../../../engine/prism/generator/ideas.ts';
import { recipeFor } from '../../../engine/prism/generator/recipes.ts';
import { proveLevel } from '../../../engine/prism/level-proof.ts';
import { formatLevel } from '../../../engine/prism/level-text.ts';
import { trace } from '../../../engine/prism/rules.ts';
import { answerOf, levelText, readLevel } from './support.ts';

const numbersOf = ({ first, length }) => Array.from({ length }, (_, step) => first + step);
const numbers = CHAPTERS.flatMap(numbersOf);

it('ships 240 levels in six chapters, 45 of them in the last', () => {
  expect([LEVEL_COUNT, CHAPTERS.length, CHAPTERS.at(-1).length]).toEqual([240, 6, 45]);
  expect(readdirSync('levels/prism').sort()).toEqual(numbers.map((number) => `${levelId(number)}.json`));
});

describe.each(CHAPTERS)('the chapter on $idea', (chapter) => {
  it('has levels with one solution, which their path reaches in the fewest taps', () => {
    for (const number of numbersOf(chapter)) {
      const level = readLevel(number);
      expect(proveLevel(level), `level ${number}`).toEqual({ ok: true, value: level });
      expect(formatLevel({ ...level, id: levelId(number) })).toBe(levelText(number));
    }
  });

  it('has levels that pass its gates', () => {
    for (const number of numbersOf(chapter)) {
      const [start, recipe] = [readLevel(number), recipeFor(chapter, number - chapter.first)];
      expect(firstFailedGate({ start, answer: answerOf(start) }, recipe), `level ${number}`).toBeUndefined();
      expect(start.taps).toBeGreaterThanOrEqual(recipe.minTaps);
    }
  });

  it('opens with its smallest level', () => {
    const [lesson, ...rest] = numbersOf(chapter).map((number) => readLevel(number).pieces.length);
    expect(lesson).toBeLessThan(Math.min(...rest));
  });

  it('has an example that one tap solves, using its idea', () => {
    const example = EXAMPLES[chapter.idea];
    const [first, ...others] = example.pieces;
    const tapped = { ...example, pieces: [{ ...first, turn: first.turn + 1 }, ...others] };
    expect([trace(example).isSolved, trace(tapped).isSolved]).toEqual([false, true]);
    expect(USES_IDEA[chapter.idea](tapped)).toBe(true);
  });
});

it('asks for more taps in each chapter than in the one before', () => {
  const means = CHAPTERS.map(
    (chapter) => numbersOf(chapter).reduce((sum, number) => sum + readLevel(number).taps, 0) / chapter.length,
  );
  for (let index = 1; index < means.length; index++) expect(means[index]).toBeGreaterThan(means[index - 1]);
});

it('repeats no layout, even flipped or recoloured', () => {
  const layouts = numbers.map(readLevel).map(({ cols, rows, pieces }) => {
    const flips = [0, 1, 2, 3].map((flip) =>
      pieces.map(
        ({ kind, at: [x, y] }) => `${kind}${flip & 1 ? cols - 1 - x : x}${flip & 2 ? rows - 1 - y : y}`,
      ),
    );
    return flips.map((names) => names.sort().join()).sort()[0];
  });
  expect(new Set(layouts).size).toBe(LEVEL_COUNT);
});
