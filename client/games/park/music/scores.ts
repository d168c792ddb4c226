import type { Zone } from '../../../../engine/park/zones.ts';
import type { Score } from './score.ts';
import { GARDEN } from './scores/garden.ts';
import { GATE } from './scores/gate.ts';
import { HILL } from './scores/hill.ts';
import { LAKE } from './scores/lake.ts';
import { MENUS } from './scores/menus.ts';
import { NIGHT } from './scores/night.ts';
import { VALLEY } from './scores/valley.ts';

export type Place = Zone | 'menus';

/** Every mode here holds the pentatonic scale of C, to which the effects are tuned. */
export const SCORES: Readonly<Record<Place, Score>> = {
  menus: MENUS,
  gate: GATE,
  garden: GARDEN,
  lake: LAKE,
  hill: HILL,
  valley: VALLEY,
  night: NIGHT,
};
