import { mixColors, tonesOf } from './color.ts';
import type { Theme } from './themes.ts';

export interface TileColors {
  /** They alternate like a chessboard's. */
  readonly tiles: readonly [string, string];
  /** The front edge of a tile. */
  readonly edge: string;
  readonly joint: string;
}

/** The depot's floor, the same in play, in the editor and on cards. Its joints are dark enough to count cells by. */
export function tileColors({ depot }: Theme): TileColors {
  const { light, shade } = tonesOf(depot);
  return {
    tiles: [mixColors(depot, light, 0.16), depot],
    edge: mixColors(depot, shade, 0.25),
    joint: mixColors(depot, shade, 0.6),
  };
}
