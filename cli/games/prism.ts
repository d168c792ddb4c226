import { ok, refuse } from '../../engine/core/result.ts';
import { LEVEL_COUNT } from '../../engine/prism/chapters.ts';
import { generateLevel } from '../../engine/prism/generator/generate.ts';
import { describeProblem } from '../../engine/prism/level-findings.ts';
import { formatLevel, readLevelTree } from '../../engine/prism/level-text.ts';
import type { Game } from './game.ts';

export const prism: Game = {
  name: 'prism',
  check(file) {
    const level = readLevelTree(file);
    return level.ok
      ? ok({ summary: `one solution, taps ${level.value.taps}, solution "${level.value.solution}"` })
      : refuse(level.error.map((finding) => ({ ...finding, message: describeProblem(finding) })));
  },
  maker: {
    levelCount: LEVEL_COUNT,
    *generate() {
      for (let number = 1; number <= LEVEL_COUNT; number++) {
        const { level, tally } = generateLevel(number);
        yield { name: `${level.id}.json`, text: formatLevel(level), tally };
      }
    },
  },
};
