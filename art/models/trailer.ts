import { DECK } from '../dimensions.ts';
import { times } from '../math.ts';
import { GROUND, TURN } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { livery, paint } from '../solid/paint.ts';
import { ball, box, cylinder, prism, roundedRectangle } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { CAB } from '../toy-plan.ts';
import { BULB, GILT, IRON, LIVERY, PORCELAIN, RUBBER, STEEL } from './paints.ts';

/** The vehicles that carry rides. Each is built about its own middle, facing +x. */

const BED = { ...livery(-0.48), gloss: 0 };
const GLASS = paint('#BDEBFF', { gloss: 1, relief: 0.35 });

function wheels(length: number, width: number, wheel: Solid): Solid {
  return pair((side) =>
    pair((end) =>
      place({ x: end * (length / 2 - 18), y: (side * width) / 2, z: 5, roll: (-side * TURN) / 4 }, wheel),
    ),
  );
}

export function roadBody(length: number, width: number): Solid {
  return [
    prism(roundedRectangle(length, width, 7, 10), 2.5, DECK, LIVERY, 2.6),
    prism(roundedRectangle(length - 8, width - 8, 4, 7), DECK - 1, DECK + 0.1, BED, 0.05),
    wheels(length, width, [cylinder(5.8, -4, 1.6, RUBBER, 1.4), cylinder(2.8, 0, 2, PORCELAIN)]),
  ];
}

/** A square iron wagon with striped buffers at both ends: it must not pass for a road trailer, even in grey. */
export function railBody(length: number, width: number): Solid {
  const teeth = Math.round(width / 14) * 2 + 1;
  const buffer = box(5, width + 2, 2, DECK - 1, RUBBER, 0.4);
  const stripes = times((teeth + 1) / 2, (index) =>
    place(
      { y: ((2 * index + 0.5) / teeth - 0.5) * (width + 2) },
      box(5.3, (width + 2) / teeth, 2, DECK - 0.8, GILT, 0.3),
    ),
  );
  return [
    box(length - 4, width + 2, 2.5, 6, IRON, 1.5),
    prism(roundedRectangle(length - 9, width - 1, 2.5), 5, DECK, LIVERY, 1.4),
    prism(roundedRectangle(length - 15, width - 7, 2), DECK - 1, DECK + 0.1, BED, 0.05),
    pair((end) => place({ x: end * (length / 2 - 2) }, buffer, stripes)),
    wheels(length, width, [cylinder(4.4, -3, 1.8, STEEL), cylinder(1.7, 0, 2.2, IRON)]),
  ];
}

/** A lorry's cab, with a windscreen and lamps. */
export function roadCab(width: number): Solid {
  const windows = prism(roundedRectangle(CAB.length - 9, width + 0.7, 2, 10.3), 10.5, 16.4, GLASS, 0.4);
  return [
    prism(roundedRectangle(CAB.length, width, 5, 10), 2.5, CAB.top, LIVERY, 3.4),
    place({ x: 4.9 }, windows),
    pair((side) => ball([CAB.length / 2 - 0.8, side * (width / 2 - 9), 6.4], [1.8, 2.9, 2.3], BULB)),
  ];
}

/** What a wagon has in place of a cab: a plain square block. */
export function railCab(width: number): Solid {
  return prism(roundedRectangle(CAB.length - 4, width - 1, 2.5), 5, CAB.top, LIVERY, 1.8);
}

/** The lit stage that every trailer unfolds into in a bay, facing left (−1) or right (1). */
export function stage(facing: number): Model {
  const [length, width] = [96, 40];
  const bulbs = pair((side) =>
    times(9, (index) => ball([-38 + index * 8.8, side * (width / 2 - 1.6), DECK - 0.6], 1.5, BULB)),
  );
  return {
    solid: place({ turn: facing < 0 ? Math.PI : 0 }, roadBody(length, width), bulbs),
    camera: GROUND,
    shadow: 0.5,
  };
}
