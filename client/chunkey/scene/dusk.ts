import type { Pair } from '../../../engine/chunkey/round.ts';

/** Whatever stands against the light. */
export const SHADE = '#26143A';
/** The last sun on an edge. */
export const RIM = '#FFC27A';
export const CHALK = '#FFF1DA';
export const SHADOW = '#3A1A4448';

/** They differ in lightness as well as hue, and each side keeps to its own half of the field. */
export const SIDE_COLORS: Pair<string> = ['#5FF0E0', '#F2574F'];

/** Each side's way towards the middle of the field: 1 is to the right. */
export const INWARDS: Pair<number> = [1, -1];
