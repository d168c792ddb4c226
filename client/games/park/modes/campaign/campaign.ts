import { present } from '../../../../../engine/core/result.ts';
import type { Level } from '../../../../../engine/park/level.ts';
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

// The tests prove every shipped file, so the browser does not parse them again. The first level comes with the
// page, which saves a newcomer a round trip; each of the others is fetched by itself.
const FIRST = import.meta.glob<Level>('../../../../../levels/park/001.json', {
  import: 'default',
  eager: true,
});
const OTHERS = import.meta.glob<Level>(['../../../../../levels/park/*.json', '!**/001.json'], {
  import: 'default',
});

export async function loadLevel(number: number): Promise<Level> {
  const file = `../../../../../levels/park/${String(number).padStart(3, '0')}.json`;
  return FIRST[file] ?? present(OTHERS[file], `level ${number}`)();
}
