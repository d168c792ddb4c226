import { RIDE_SIZES, type RideKind } from '../../engine/park/pieces.ts';
import { DECK, TRAILER_HEADINGS } from '../dimensions.ts';
import { times } from '../math.ts';
import { CELL_WIDTH, GROUND, TURN } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { livery } from '../solid/paint.ts';
import { ball, box, cylinder, prism, roundedRectangle } from '../solid/primitives.ts';
import { type Coat, pair, place, type Solid } from '../solid/solid.ts';
import { BRASS, BULB, IRON, IVORY, LIVERY, RUBBER, STEEL } from './paints.ts';

const WELL = { ...livery(-0.5), gloss: 0 };
const LIVERY_TOP = livery(0.06);
const LIVERY_SIDE = livery(-0.25);

function tyre(x: number, y: number): Solid {
  const side = Math.sign(y);
  return place(
    { x, y, z: 4.8, roll: (-side * TURN) / 4 },
    cylinder(5.2, -3, 1.3, RUBBER, 1),
    cylinder(2.6, 0, 1.8, IVORY, 0.5),
  );
}

function tyres(length: number, width: number): Solid {
  return pair((side) => [
    tyre(-length / 2 + 15, (side * width) / 2),
    tyre(length / 2 - 22, (side * width) / 2),
  ]);
}

/** The sunken middle of a deck, from `back` to `front`, that the folded ride sits in. */
function well(back: number, front: number, width: number, z: number): Solid {
  return place(
    { x: (back + front) / 2 },
    prism(roundedRectangle(front - back, width, 8), z - 1, z + 0.1, WELL, 0.05),
  );
}

/** A rounded body with a bright nose for the arrow, and headlamps. It faces +x. */
function roadTrailer(length: number, width: number, nose: number): Solid {
  const coat: Coat = (row) => (row === 0 ? LIVERY_SIDE : LIVERY_TOP);
  const body = prism(roundedRectangle(length, width, 6, 14), 2, DECK, coat, 3);
  const lamps = pair((side) => ball([length / 2 - 1.6, side * (width / 2 - 12), 5.4], [1.8, 3, 2.2], BULB));
  return [body, well(-length / 2 + 4, length / 2 - nose, width - 8, DECK), tyres(length, width), lamps];
}

/** A square iron wagon with striped buffers at both ends: it must not pass for a road trailer, even in grey. */
function railWagon(length: number, width: number, nose: number): Solid {
  const teeth = Math.round(width / 12) * 2 + 1;
  const buffer = times(teeth, (index) =>
    place(
      { y: ((index + 0.5) / teeth - 0.5) * width },
      box(5.5, width / teeth, 2, DECK + 0.6, index % 2 ? RUBBER : BRASS, 0.4),
    ),
  );
  const axles = [-length / 2 + 13, -length / 2 + 23, length / 2 - 23, length / 2 - 13];
  return [
    box(length - 6, width, 2, DECK - 2, IRON, 2),
    prism(roundedRectangle(length - 12, width - 6, 4), DECK - 3, DECK + 0.5, LIVERY_TOP, 2),
    well(-length / 2 + 9, length / 2 - nose - 4, width - 12, DECK + 0.5),
    pair((end) => place({ x: end * (length / 2 - 2.75) }, buffer)),
    pair((side) =>
      axles.map((x) =>
        place(
          { x, y: (side * width) / 2, z: 4, roll: (-side * TURN) / 4 },
          cylinder(4, -1, 0.8, STEEL),
          cylinder(1.5, 0, 1.3, IRON),
        ),
      ),
    ),
  ];
}

/** A ride's trailer. It is cut shorter in y by what its height adds on the screen, to stay inside its cells. */
export function trailer(kind: RideKind, heading: number, rail: boolean): Model {
  const turn = (heading / TRAILER_HEADINGS) * TURN;
  const size = RIDE_SIZES[kind];
  const length = size.length * CELL_WIDTH - 4 - 9.5 * Math.sin(turn) ** 2;
  // A carousel fills its deck, and its arrow stands beside it.
  const nose = kind === 'carousel' ? 5 : 33;
  const width = size.width * CELL_WIDTH - 6 - 7.5 * Math.cos(turn) ** 2;
  return {
    solid: place({ turn }, (rail ? railWagon : roadTrailer)(length, width, nose)),
    camera: GROUND,
    shadow: 0.42,
  };
}

/** The lit stage that every trailer unfolds into in a bay, facing left (−1) or right (1). */
export function stage(facing: number): Model {
  const [length, width] = [96, 40];
  const solid = [
    prism(roundedRectangle(length, width, 9, 16), 2, DECK, LIVERY, 3),
    well(-length / 2 + 5, length / 2 - 6, width - 9, DECK),
    tyres(length, width),
    pair((side) =>
      times(9, (index) => ball([-38 + index * 8.8, side * (width / 2 - 1.6), DECK - 0.6], 1.5, BULB)),
    ),
  ];
  return { solid: place({ turn: facing < 0 ? Math.PI : 0 }, solid), camera: GROUND, shadow: 0.42 };
}
