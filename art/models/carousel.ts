import { CAROUSEL } from '../dimensions.ts';
import { sample } from '../math.ts';
import { TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { around, ball, cone, cylinder, lathe, rod, stripes, tube } from '../solid/primitives.ts';
import { pair, place } from '../solid/solid.ts';
import { BRASS, EYE, IVORY, LIVERY, LIVERY_LIGHT, PORCELAIN } from './paints.ts';

const EAVES = 46;
const PANELS = 16;
/** Floor and canopy are squeezed front to back, so that the roof hides as few riders as it can. */
const SQUEEZE: Vec3 = [1, 0.72, 1];

export function carouselFloor(): Model {
  return {
    solid: place({ scale: SQUEEZE }, cylinder(42, 0, 3, BRASS, 1.2), cylinder(39, 0, 4.5, IVORY, 1)),
    shadow: 0.3,
  };
}

export function carouselColumn(): Model {
  return {
    solid: lathe(
      [
        [8, 4],
        [5.5, 9],
        [5.5, EAVES],
      ],
      stripes(BRASS, LIVERY_LIGHT, 2),
      24,
    ),
  };
}

/** The roof, turned by `step` of the way from one coloured panel to the next. */
export function carouselCanopy(step: number): Model {
  const roof = lathe(
    [
      [41, EAVES],
      [36, EAVES + 6],
      [24, EAVES + 12],
      [11, EAVES + 18],
      [2, EAVES + 25],
    ],
    stripes(LIVERY, PORCELAIN, 3),
    PANELS * 3,
  );
  const valance = around(
    PANELS,
    (index) => ball([39.5, 0, EAVES - 1.5], [2, 7.6, 5], index % 2 ? PORCELAIN : LIVERY),
    0.5,
  );
  const rim = tube(
    sample(40, (t): Vec3 => [41 * Math.cos(t * TURN), 41 * Math.sin(t * TURN), EAVES + 0.6]),
    1.4,
    BRASS,
  );
  const turn = ((step / CAROUSEL.canopySteps) * TURN * 2) / PANELS;
  return {
    solid: [
      place({ scale: SQUEEZE }, place({ turn }, roof, valance, rim)),
      ball([0, 0, EAVES + 27], 3.4, BRASS),
    ],
  };
}

/** A galloping horse on its pole. */
export function carouselHorse(heading: number): Model {
  const horse = [
    ball([0, 0, 12], [8.6, 4, 4.4], PORCELAIN),
    rod([5.5, 0, 13], [8.4, 0, 20], 2.7, PORCELAIN),
    tube(
      [
        [8.4, 0, 21],
        [13, 0, 18.4],
      ],
      (t) => 2.8 - 0.8 * t,
      PORCELAIN,
    ),
    tube(
      [
        [8, 0, 23.6],
        [5.4, 0, 21],
        [3.6, 0, 16.5],
      ],
      1.6,
      BRASS,
    ),
    tube(
      [
        [-8, 0, 14],
        [-11, 0, 14],
        [-12.2, 0, 9.5],
      ],
      1.5,
      BRASS,
    ),
    ball([-0.8, 0, 13.6], [4.6, 4.5, 3.4], LIVERY),
    pair((side) => [
      tube(
        [
          [5, side * 2, 10],
          [9.5, side * 2, 8],
          [9, side * 2, 4],
        ],
        1.3,
        PORCELAIN,
      ),
      tube(
        [
          [-5, side * 2, 10],
          [-6, side * 2, 6],
          [-9, side * 2, 3],
        ],
        1.3,
        PORCELAIN,
      ),
      ball([10, side * 2.3, 21.2], 0.8, EYE),
      place({ x: 7.8, y: side * 1.5 }, cone(1, 23, 26.4, PORCELAIN, 6)),
    ]),
  ];
  const turn = (heading / CAROUSEL.horseHeadings) * TURN;
  return { solid: [rod([0, -1, 0], [0, -1, EAVES - 6], 0.75, BRASS), place({ turn }, horse)] };
}
