export const COLORS = ['R', 'B', 'Y', 'G', 'P', 'O', 'K', 'T'] as const;
export type Color = (typeof COLORS)[number];

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const RIDE_KINDS = ['teacup', 'viking', 'coaster', 'carousel', 'ferris'] as const;
export type RideKind = (typeof RIDE_KINDS)[number];

export const OBSTACLE_KINDS = ['flowerbed', 'fountain'] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

export const BOOSTERS = ['crane', 'bay', 'paint'] as const;
export type Booster = (typeof BOOSTERS)[number];

export interface RideSize {
  readonly width: number;
  /** Along the ride's arrow. */
  readonly length: number;
  readonly seats: number;
}

export const RIDE_SIZES: Readonly<Record<RideKind, RideSize>> = {
  teacup: { width: 1, length: 2, seats: 5 },
  viking: { width: 1, length: 3, seats: 7 },
  coaster: { width: 1, length: 4, seats: 12 },
  carousel: { width: 2, length: 2, seats: 10 },
  ferris: { width: 2, length: 3, seats: 14 },
};

export const MAX_GROUP_SIZE = 3;
