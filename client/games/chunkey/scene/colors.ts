import type { Surface } from '../../../../engine/chunkey/field.ts';
import type { Field, SpearKind, StoneKind } from '../../../../engine/chunkey/roster.ts';
import type { Pair } from '../../../../engine/chunkey/setup.ts';

/** Silhouettes. */
export const SHADE = '#26143A';
/** The sunlit edge of a silhouette. */
export const RIM = '#FFC27A';
export const CHALK = '#FFF1DA';
export const SHADOW = '#3A1A4448';

/** They differ in lightness as well as hue, and each side keeps to its own half of the field. */
export const SIDE_COLORS: Pair<string> = ['#5FF0E0', '#F2574F'];

/** Each side's way towards the middle of the field: 1 is to the right. */
export const INWARDS: Pair<number> = [1, -1];

/** From the far end to the near. */
export const FIELD_COLORS: Readonly<Record<Field, readonly [string, string, string, string]>> = {
  plaza: ['#F7B273', '#DB8C66', '#B56E66', '#86526A'],
  clay: ['#F59A68', '#D9694C', '#B44E48', '#823A52'],
  mud: ['#DDB27E', '#B9926C', '#967462', '#6E5462'],
  sand: ['#FAD08E', '#E8B47C', '#C99772', '#9A7370'],
  slope: ['#E6C07A', '#C0A468', '#9A8862', '#6E6462'],
  wind: ['#E8B496', '#C4968E', '#9E7A88', '#705A7E'],
};

export const SURFACE_COLORS: Readonly<Record<Surface, string>> = {
  mud: '#4A2A30',
  sand: '#FFEDC0',
  uphill: '#54405A',
  downhill: '#FFF0B8',
};

interface StoneLook {
  /** From top to bottom. */
  readonly face: readonly [string, string, string];
  readonly edge: readonly [string, string, string];
  /** Half its thickness, in metres. */
  readonly width: number;
}

export const STONE_LOOKS: Readonly<Record<StoneKind, StoneLook>> = {
  granite: { face: ['#FFFFFF', '#F5E4D2', '#CDB0AC'], edge: ['#FFF3DC', '#C9A39A', '#80607E'], width: 0.06 },
  sandstone: {
    face: ['#FFE9A8', '#FFC462', '#E08E48'],
    edge: ['#FFD890', '#D98A42', '#8E4C40'],
    width: 0.11,
  },
  quartz: { face: ['#FFFFFF', '#D4EEFF', '#A0BCEC'], edge: ['#F0FAFF', '#92B4E4', '#5A68B0'], width: 0.03 },
};

/** The shaft, with its thickness in metres. */
export const SPEAR_LOOKS: Readonly<Record<SpearKind, { readonly color: string; readonly width: number }>> = {
  ash: { color: '#E8B784', width: 0.05 },
  cane: { color: '#C8E070', width: 0.035 },
  hickory: { color: '#B8683C', width: 0.09 },
};
