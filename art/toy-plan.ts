import { type Direction, RIDE_SIZES, type RideKind } from '../engine/park/pieces.ts';
import { DECK, TOY_HEADINGS } from './dimensions.ts';
import { CELL_WIDTH, TURN, type Vec3 } from './projection.ts';

export const CAB = { length: 31, top: 20 } as const;

/** A toy stands this far towards the viewer, so that its body, with its height, is centred on its cells. */
const SET_FORWARD = 6.5;

/**
 * Where the parts of a ride's toy are, about the middle of its cells. The model is built from it, and the figure reads
 * it to place the signs without loading any model.
 */
export interface ToyPlan {
  /** Radians from right, turning towards the viewer. */
  readonly turn: number;
  /** Whether it points more across the screen than up or down it. */
  readonly across: boolean;
  readonly length: number;
  readonly width: number;
  /** The middle of the body, on the ground. */
  readonly middle: Vec3;
  /** The middle of the cab's roof, which carries the arrow. A ship has its foredeck there. */
  readonly roof: Vec3;
  readonly cabWidth: number;
  /** The middle of the white face that carries the shape and the seats. */
  readonly face: Vec3;
  /** Where a padlock hangs, clear of both. */
  readonly lock: Vec3;
}

/** A distance for a toy that points across the screen, down it and up it. Between those it is blended. */
type ByHeading = readonly [across: number, down: number, up: number];

/** A point that is `forward` along the toy, and then `right` and `near` on the screen whichever way the toy points. */
interface Spot {
  readonly forward: ByHeading;
  readonly right?: ByHeading;
  readonly near?: ByHeading;
  readonly z: number;
}

const SPOTS: Readonly<Record<RideKind, { readonly face: Spot; readonly lock: Spot }>> = {
  teacup: {
    face: { forward: [-9, -16, -21], right: [0, -1.5, -1.5], near: [4, 0, 0], z: DECK + 21 },
    lock: { forward: [-35, -5.5, -38], right: [0, 13, 13], near: [5, 0, 0], z: DECK + 7 },
  },
  viking: {
    face: { forward: [-9, -3, -19], near: [7, 0, 0], z: DECK + 19 },
    lock: { forward: [-48, -47, -49], near: [4, 0, 0], z: DECK + 6 },
  },
  coaster: {
    face: { forward: [-66, -68, -71], near: [1, 0, 0], z: DECK + 10 },
    lock: { forward: [-27, -20, -26], near: [4, 0, 0], z: DECK + 4 },
  },
  carousel: {
    face: { forward: [-14, 0, 0], right: [0, -14, -14], near: [38, 38, 38], z: DECK + 39 },
    lock: { forward: [-14, 0, 0], right: [0, -14, -14], near: [38, 38, 38], z: DECK + 3 },
  },
  ferris: {
    face: { forward: [-16, 8, -48], near: [29, 0, 0], z: DECK + 45 },
    lock: { forward: [-16, 12, -48], near: [28, 0, 0], z: DECK + 4 },
  },
};

/** `heading` counts steps of `TOY_HEADINGS` from right. */
export function planOf(kind: RideKind, heading: number, rail: boolean): ToyPlan {
  const turn = (heading / TOY_HEADINGS) * TURN;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const blend = ([across, down, up]: ByHeading = [0, 0, 0]): number =>
    across * cos ** 2 + (sin > 0 ? down : up) * sin ** 2;
  const at = (forward: number, right: number, near: number, z: number): Vec3 => [
    forward * cos + right,
    SET_FORWARD + forward * sin + near,
    z,
  ];
  const spot = ({ forward, right, near, z }: Spot): Vec3 => at(blend(forward), blend(right), blend(near), z);

  // Whichever side runs up the screen is cut shorter by what the body's height adds there.
  const length = RIDE_SIZES[kind].length * CELL_WIDTH - blend([5, 14, 14]);
  const width = RIDE_SIZES[kind].width * CELL_WIDTH - blend([14, 8, 8]);
  // A carousel is too short to stand behind its cab up the screen, so there the cab makes room beside it.
  const cabWidth = kind === 'carousel' ? blend([width, 29, 29]) : width;
  const nose = length / 2 - CAB.length / 2 - (kind === 'viking' ? blend([14, 16, 10]) : rail ? 3 : 0);
  return {
    turn,
    across: Math.abs(cos) > 0.7,
    length,
    width,
    middle: at(0, 0, 0, 0),
    roof: at(nose, (width - cabWidth) / 2, 0, CAB.top),
    cabWidth,
    face: spot(SPOTS[kind].face),
    lock: spot(SPOTS[kind].lock),
  };
}

/** An arch that outlines what rises above a toy's cells on the screen: a cab, a cup, a sail, a hill or a wheel. */
type Crest = readonly [middle: number, halfWidth: number, rise: number];

const CRESTS: Readonly<Record<RideKind, Partial<Record<'across' | 'down' | 'up', readonly Crest[]>>>> = {
  teacup: {
    across: [
      [-9, 22, 9],
      [28, 20, 3],
    ],
    down: [[0, 20, 7]],
    up: [[0, 20, 1.5]],
  },
  viking: { across: [[-6, 72, 6]], down: [[0, 10, 7]], up: [[0, 10, 7]] },
  coaster: {
    across: [
      [-66, 26, 3],
      [-14, 10, 5],
      [5, 14, 8],
      [74, 20, 3],
    ],
    down: [[0, 26, 3]],
    up: [[0, 24, 1.5]],
  },
  carousel: { across: [[28, 20, 3]], up: [[28, 18, 1.5]] },
  ferris: {
    across: [
      [-16, 24, 6],
      [51, 20, 3],
    ],
    down: [[0, 18, 4]],
    up: [[0, 52, 1.5]],
  },
};

/** How far a toy rises above its cells on the screen, `x` to the right of their middle. */
export function riseAt(kind: RideKind, dir: Direction, x: number): number {
  const crests = CRESTS[kind][dir === 'left' || dir === 'right' ? 'across' : dir] ?? [];
  const along = dir === 'left' ? -x : x;
  return Math.max(
    0,
    ...crests.map(([middle, halfWidth, rise]) => rise * (1 - ((along - middle) / halfWidth) ** 2)),
  );
}
