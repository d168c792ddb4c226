import { readFileSync } from 'node:fs';
import type { LevelNotes } from '../../../../engine/park/campaign/build.ts';
import { idOfLevel } from '../../../../engine/park/campaign/plan.ts';
import type { Level } from '../../../../engine/park/level.ts';
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';

export const CAMPAIGN = Array.from({ length: LEVEL_COUNT }, (_, index) => {
  const number = index + 1;
  const text = readFileSync(
    new URL(`../../../../levels/park/${idOfLevel(number)}.json`, import.meta.url),
    'utf8',
  );
  const level: Level & LevelNotes = JSON.parse(text);
  return { number, text, level };
});
