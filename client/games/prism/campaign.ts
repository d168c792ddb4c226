import { present } from '../../../engine/core/result.ts';
import { LEVEL_COUNT, levelId } from '../../../engine/prism/chapters.ts';
import type { Level } from '../../../engine/prism/level.ts';
import { CLEARS_TO_GO_ON, currentLevel, lockOf } from '../../../engine/prism/progress.ts';
import type { Campaign } from '../../play/campaign.tsx';
import { play } from '../../texts/first.ts';
import { prism as t } from '../../texts/prism.ts';
import { prismStars } from './cabinet/record.ts';

// All the levels come with the game, so that one visit makes it playable offline. The tests prove every file.
const FILES = import.meta.glob<Level>('../../../levels/prism/*.json', { import: 'default', eager: true });

export function levelAt(number: number): Level {
  return present(FILES[`../../../levels/prism/${levelId(number)}.json`], `Prism level ${number}`);
}

export const isCleared = (number: number): boolean => prismStars.of(number) > 0;

export const campaign: Campaign = {
  levelCount: LEVEL_COUNT,
  hrefOf: (number) => `/arcade/prism/${number}`,
  starsOf: prismStars.of,
  current: () => currentLevel(isCleared),
  nameOf: (number) => play().level(number),
  whyLocked(number) {
    const lock = lockOf(number, isCleared);
    if (lock === 'too-far-ahead') return t().tooFarAhead;
    return lock && t().chapterLocked(CLEARS_TO_GO_ON, t().chapters[lock.before.idea]);
  },
};
