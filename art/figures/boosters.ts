import type { Booster } from '../../engine/park/pieces.ts';
import type { Portrait } from '../subjects.ts';

export const BOOSTER_ICONS: Readonly<Record<Booster, Portrait>> = {
  crane: { bounds: [-22, -37, 44, 44], drawing: (pen) => pen.stamp(['craneIcon']) },
  bay: { bounds: [-23, -26, 46, 46], drawing: (pen) => pen.stamp(['bayIcon']) },
  paint: { bounds: [-21, -38, 44, 44], drawing: (pen) => pen.stamp(['paintIcon']) },
};
