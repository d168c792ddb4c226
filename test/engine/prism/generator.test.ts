import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.ts';
import { CHAPTERS } from '../../../engine/prism/chapters.ts';
import { buildAnswer } from '../../../engine/prism/generator/answer.ts';
import { firstFailedGate, generateLevel, prove } from '../../../engine/prism/generator/generate.ts';
import { USES_IDEA } from '../../../engine/prism/generator/ideas.ts';
import { measureTangle } from '../../../engine/prism/generator/rating.ts';
import { recipeFor } from '../../../engine/prism/generator/recipes.ts';
import { formatLevel } from '../../../engine/prism/level-text.ts';
import { trace } from '../../../engine/prism/rules.ts';
import { draw, levelText } from './support.ts';

describe.each(CHAPTERS)('for the chapter on $idea, the generator', (chapter) => {
  it('rebuilds the first and last levels byte for byte', () => {
    for (const number of [chapter.first, chapter.first + chapter.length - 1]) {
      const { level, tally } = generateLevel(number);
      expect(formatLevel(level)).toBe(levelText(number));
      expect(tally.passed).toBe(1);
      expect(tally.outranked).toBeGreaterThan(0);
    }
  });

  it('builds solved boards from a fresh seed, and some use the idea', () => {
    const [recipe, random] = [recipeFor(chapter, 10), new Random('fresh')];
    const answers = Array.from({ length: 100 }, () => buildAnswer(recipe, random)).filter(Boolean);
    expect(answers.filter((answer) => !trace(answer).isSolved)).toEqual([]);
    expect(answers.filter(USES_IDEA[chapter.idea]).length).toBeGreaterThan(0);
  });
});

describe('the gates', () => {
  const recipe = { ...recipeFor(CHAPTERS[0], 0), minTaps: 1, minCrystals: 1 };
  const unsolved = draw('R> . B');

  it.each([
    [undefined, ['R> `', '. R'], {}],
    ['too-many-combinations', ['R> ` / / / / / / / /', '. R / / / / / / / /', '. . / . . . . . . .'], {}],
    ['too-few-crystals', ['R> `', '. R'], { minCrystals: 2 }],
    ['no-beam-turns', ['R> R'], {}],
    ['idea-unused', ['R> `', '. R'], { idea: 'prisms' }],
    ['mixes-too-soon', ['R> `', 'G> Y'], {}],
    ['idle-piece', ['R> `', '/ R'], {}],
    ['idle-piece', ['R> fY `', '. . R'], {}],
  ])('answer %s to %j', (gate, lines, changes) => {
    expect(firstFailedGate({ answer: draw(...lines), start: unsolved }, { ...recipe, ...changes })).toBe(
      gate,
    );
  });

  it('refuse a board that starts solved', () => {
    const answer = draw('R> `', '. R');
    expect(firstFailedGate({ answer, start: answer }, recipe)).toBe('starts-solved');
  });

  it('prove one solution of enough taps', () => {
    expect(prove(draw('R> /', '. R'), recipe)).toEqual({ ok: true, value: [1] });
    expect(prove(draw('R> /', '. R'), { ...recipe, minTaps: 2 }).error).toBe('too-few-taps');
    expect(prove(draw('R> /', '/ R'), recipe).error).toBe('several-solutions');
  });

  it.each([
    ['walls', true, ['R> s/ # B B<', '. . . . .']],
    ['walls', false, ['R> # .', 'B> B .']],
    ['walls', false, ['R> R # B B<']],
    ['splitters', true, ['R> s` R', '. R .']],
    ['splitters', false, ['R> s` .', '. R .']],
    ['filters', true, ['W> fR R']],
    ['filters', false, ['R> fY R']],
    ['prisms', true, ['. R .', 'W> p> G', '. B .']],
    ['prisms', false, ['. R .', 'Y> p> G']],
    ['mixing', true, ['R> Y G<']],
    ['mixing', true, ['R> s/ Y', '. G^ .']],
    ['mixing', false, ['R> Y Y<']],
  ])('judge the use of %s to be %s in %j', (idea, expected, lines) => {
    expect(USES_IDEA[idea](draw(...lines))).toBe(expected);
  });
});

it('rates a wrong turn by how far it leads', () => {
  expect(measureTangle(draw('. . .', 'R> ` .', '. R .'))).toBe(0);
  expect(measureTangle(draw('. # .', 'R> ` .', '. R .'))).toBe(33);
});
