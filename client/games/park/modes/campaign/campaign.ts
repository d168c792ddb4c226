import { isUnlocked } from '../../../../../engine/park/progress.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import type { Campaign } from '../../../../play/campaign.tsx';
import { play, park as t } from '../../../../texts/first.ts';
import { progress } from '../../saves/progress.ts';

export const campaign: Campaign = {
  levelCount: LEVEL_COUNT,
  hrefOf: (number) => `/level/${number}`,
  nameOf: (number) => play().level(number),
  starsOf: (number) => progress.value.levels[number]?.stars ?? 0,
  current: () => Math.min(progress.value.cleared + 1, LEVEL_COUNT),
  whyLocked: (number) => (isUnlocked(progress.value, number) ? undefined : t().lockedLevel(number)),
};
