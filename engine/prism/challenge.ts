import { starsAfterHint } from '../core/hint.ts';
import { isWholeIn } from '../site/challenge.ts';
import { type LevelChallengeRules, levelChallenges } from '../site/level-challenge.ts';
import { LEVEL_COUNT } from './chapters.ts';
import type { Level } from './level.ts';
import { starsFor } from './rules.ts';

const MAX_CHALLENGE_TAPS = 9999;

/** A move is a tap. `levelAt` is asked only for levels that exist. */
export function prismChallenges(levelAt: (number: number) => Pick<Level, 'taps'>): LevelChallengeRules {
  return levelChallenges('prism', ({ level, moves, isHinted }) => {
    if (level > LEVEL_COUNT) return undefined;
    const fewest = levelAt(level).taps;
    return isWholeIn(moves, fewest, MAX_CHALLENGE_TAPS)
      ? starsAfterHint(starsFor(moves, fewest), isHinted)
      : undefined;
  });
}
