import { present } from '../../engine/core/result.ts';
import type { Level } from '../../engine/park/level.ts';
import { CAMPAIGN_TEXTS } from './shipped.ts';

/** A level by a number that has passed `isLevelNumber`. */
export function campaignLevel(number: number): Level {
  return JSON.parse(present(CAMPAIGN_TEXTS[number - 1], `level ${number}`));
}
