import type { RideKind } from '../../engine/park/pieces.ts';
import { DECK } from '../dimensions.ts';
import { sample, times } from '../math.ts';
import { GROUND, project, TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { livery, paint } from '../solid/paint.ts';
import {
  ball,
  box,
  cone,
  cylinder,
  lathe,
  prism,
  rod,
  roundedRectangle,
  sheet,
  stripes,
  tube,
} from '../solid/primitives.ts';
import { pair, place, placeAt, type Solid } from '../solid/solid.ts';
import { along, subtract } from '../solid/vector.ts';
import { planOf, type ToyPlan } from '../toy-plan.ts';
import { CHINA, ENAMEL, EYE, FACE, GILT, LIVERY, LIVERY_DARK, RUBBER } from './paints.ts';
import { railBody, railCab, roadBody, roadCab } from './trailer.ts';

const PALE = { ...livery(0.7), relief: 0.7 };
const PLANK = paint('#E3AE6C', { gloss: 0, relief: 0.8 });
/** Stands something that lies flat up to face the camera, at its true size on the screen. */
const FACING = {
  roll: -Math.atan2(GROUND.z, GROUND.y),
  scale: [1, 1 / Math.hypot(GROUND.y, GROUND.z), 1],
} as const;

/** Lays something that faces +x along the toy, on the ground below a point. */
function lay({ turn }: ToyPlan, [x, y]: Vec3, ...solids: Solid[]): Solid {
  return place({ x, y, turn }, solids);
}

/** One big cup. Its milk is the face. */
function teacup({ face: [x, y, z], turn, across }: ToyPlan): Solid {
  const top = z - DECK;
  const coats = [ENAMEL, ENAMEL, ENAMEL, ENAMEL, ENAMEL, PALE, FACE];
  const bowl = lathe(
    [
      [7, 1],
      [10.5, 3.4],
      [14.4, 8],
      [16.8, 14],
      [18.2, top],
      [17.9, top + 1.4],
      [16.6, top + 1.2],
      [16.2, top],
      [0, top],
    ],
    (row) => coats[row] ?? FACE,
    32,
  );
  const saucer = lathe(
    [
      [13, 0],
      [18, 1.8],
      [18, 2.8],
      [16.5, 3],
      [12, 1.4],
      [0, 1.4],
    ],
    CHINA,
  );
  // Up or down the screen there is less room for the handle beside the cup.
  const reach = across ? 8 : 5.6;
  const handle = tube(
    sample(
      8,
      (t): Vec3 => [16.6 - 5 * t + reach * Math.sin(t * Math.PI), 0, 11.5 + 6 * Math.cos(t * Math.PI)],
    ),
    2.1,
    CHINA,
  );
  const handleTurn = across ? turn + Math.PI : 0.25;
  return place(
    { x, y, z: DECK, scale: [1, 0.72, 1] },
    place({ y: 3 }, saucer),
    bowl,
    place({ turn: handleTurn }, handle),
  );
}

function dragonHead(): Solid {
  return [
    rod([-1, 0, -8], [0, 0, 0], 3, GILT),
    ball([0, 0, 0], 4.6, GILT),
    ball([4, 0, -1], [3.8, 3.1, 2.6], GILT),
    pair((side) => [
      ball([1.6, side * 3.2, 2.5], 1.2, EYE),
      place({ x: -2, y: side * 2.4, z: 2, pitch: 0.8, roll: -side * 0.4 }, cone(1.7, 0, 5.5, CHINA, 6)),
    ]),
  ];
}

/** A longship whose foredeck carries the arrow. Its sail is the face, and is braced round to the viewer. */
function viking(plan: ToyPlan): Solid {
  const [length, beam] = [plan.length - 8, plan.width / 2 - 2];
  const hullAt = (u: number, v: number): Vec3 => {
    const end = Math.abs(2 * u - 1);
    const [top, keel] = [20 + 4 * end ** 3, 7 + 9 * end ** 7];
    const y = Math.cos(v * Math.PI) * (beam * (1 - end ** 3.6) ** 0.7 + 0.6);
    return [(u - 0.5) * length, y, keel + (top - keel) * (1 - Math.sin(v * Math.PI) ** 0.6)];
  };
  const deckAt = (u: number, v: number, drop: number): Vec3 => {
    const [x, y, z] = hullAt(u, 0);
    return [x, y * (1 - 2 * v), z - drop];
  };
  const shields = pair((side) =>
    times(4, (index) => {
      const [x, y, z] = hullAt(0.24 + index * 0.125, 0);
      return place(
        { x, y: side * (y + 0.6), z: z - 5, roll: -side * 1.3 },
        cylinder(4.2, 0, 1.4, GILT),
        ball([0, 0, 1.3], [2, 2, 1], LIVERY_DARK),
      );
    }),
  );
  const ship = [
    sheet(20, 8, hullAt, ENAMEL),
    sheet(14, 1, (u, v) => deckAt(u * 0.7, v, 4), PLANK),
    sheet(8, 1, (u, v) => deckAt(0.62 + 0.38 * u, v, 0), LIVERY),
    [0.13, 0.23].map((u) => rod(deckAt(u, 0.08, 2), deckAt(u, 0.92, 2), 1.7, ENAMEL)),
    [0, 1].map((v) =>
      tube(
        sample(20, (u) => hullAt(u, v)),
        1.7,
        PALE,
      ),
    ),
    shields,
    place({ x: length / 2 - 4, z: 24 }, dragonHead()),
    tube(
      sample(8, (t): Vec3 => [4 - length / 2 - 3.6 * Math.sin(t * 4.6), 0, 24 - 4 * Math.cos(t * 4.6)]),
      (t) => 2.8 - t,
      GILT,
    ),
  ];

  const [x, y, z] = plan.face;
  const [wide, top, foot] = plan.across ? [48, z + 10, z - 14] : [42, z + 13, z - 16];
  const clothAt = (u: number, v: number): Vec3 => [
    (v - 0.5) * wide * (0.9 + 0.1 * Math.sin(u * 2.6)),
    5 * Math.sin(u * 2.2) * Math.sin(0.3 + v * 2.54) - 4,
    top - u * (top - foot),
  ];
  const sail = [
    rod([0, -6, DECK], [0, -6, top + (plan.across ? -2 : 4)], 1.6, GILT),
    sheet(5, 8, clothAt, (_, column) => (column % 7 === 0 ? ENAMEL : FACE)),
    rod([1 - wide / 2, -4, top], [wide / 2 - 1, -4, top], 1.4, GILT),
  ];
  return [lay(plan, plan.middle, ship), place({ x, y }, sail)];
}

type Course = (t: number) => Vec3;

function carOn(course: Course, t: number): Solid {
  const [x, y, z] = subtract(course(t + 0.02), course(t - 0.02));
  const car = [
    prism(roundedRectangle(17, 14, 3.5, 6), 1, 9, PALE, 2.4),
    place({ x: -0.5 }, box(9, 9, 8, 9.2, RUBBER, 2.5)),
    place({ x: -6 }, box(3.6, 11, 8, 12, GILT, 1.6)),
  ];
  return placeAt(course(t), place({ turn: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)) }, car));
}

/** Two rails on sleepers, the nearer on posts. `gauge` leads from the course to that rail. */
function trackOn(course: Course, gauge: Course, sleepers: number, posts: number): Solid {
  const railAt = (t: number, side: number): Vec3 => along(course(t), gauge(t), side);
  return [
    pair((side) =>
      tube(
        sample(sleepers * 2, (t) => railAt(t, side)),
        1.5,
        CHINA,
      ),
    ),
    times(sleepers, (index) => {
      const t = (index + 0.5) / sleepers;
      const [x, y, z] = railAt(t, 1);
      const post = index < posts && z > DECK + 5 ? rod([x, y, DECK], [x, y, z], 1.1, CHINA) : [];
      return [rod(railAt(t, -1), railAt(t, 1), 1.1, GILT), post];
    }),
  ];
}

/** A gauge that is square to the course on the screen, so that a track shows its full width all the way round a loop. */
function faceOn(course: Course, half: number): Course {
  return (t) => {
    const { x, y } = project(subtract(course(t + 0.01), course(t - 0.01)), GROUND);
    const scale = half / Math.hypot(x, y);
    return [y * scale, (-x * scale) / GROUND.y, 0];
  };
}

/**
 * A track that runs from a station, whose roof is the face. A hill only shows from the side, so up or down the screen
 * the track winds from edge to edge and through a loop instead.
 */
function coaster(plan: ToyPlan): Solid {
  const { across, turn, length, width, middle, face } = plan;
  const station = place(
    { x: face[0], y: face[1] },
    prism(roundedRectangle(across ? 42 : 40, 30, 6), DECK - 2, face[2] - 0.3, ENAMEL, 1.6),
    prism(roundedRectangle(across ? 39 : 38, 26, 4.5), DECK, face[2], FACE, 0.3),
  );
  const [from, to] = [(across ? 44 : 30) - length / 2, length / 2 - 30];
  if (across) {
    const near = Math.sign(Math.cos(turn));
    const hills: Course = (t) => [
      from + (to - from) * t,
      near * 4,
      DECK + 2 + 16 * Math.sin(Math.min(1, t / 0.86) * Math.PI) ** 2,
    ];
    const train = [0.3, 0.49, 0.67].map((t) => carOn(hills, t));
    return [
      station,
      lay(
        plan,
        middle,
        trackOn(hills, () => [0, near * 7, 0], 12, 12),
        train,
      ),
    ];
  }

  // This track is built running towards the viewer, with its loop at the near end, where it hides nothing.
  const down = Math.sin(turn) > 0;
  const [far, near] = down ? [from, to - 6] : [4 - to, -from - 3];
  const [radius, rise] = [width / 2 - 5, 18];
  const dive: Course = (t) => [
    6 - (radius + 6) * Math.sin((t * Math.PI) / 2) ** 2,
    far + (near - 14 - far) * t,
    DECK + 2 + rise * t ** 3,
  ];
  const loop: Course = (t) => {
    const angle = t * 1.25 * TURN;
    return [
      -radius * Math.cos(angle) + 3 * t,
      near - 14 + 18 * t ** 2,
      DECK + 2 + rise * (1 - Math.sin(angle)),
    ];
  };
  const ride = [
    trackOn(dive, faceOn(dive, 4), 8, 0),
    trackOn(loop, faceOn(loop, 3.4), 16, 0),
    [0.1, 0.34].map((t) => carOn(dive, t)),
  ];
  return [station, place({ x: middle[0], y: middle[1], turn: turn - (down ? 1 : -1) * (TURN / 4) }, ride)];
}

function horse(): Solid {
  return [
    rod([0, 0, 0], [0, 0, 28], 0.9, GILT),
    ball([0, 0, 11], [7, 4, 4.2], CHINA),
    tube(
      [
        [4.6, 0, 12],
        [6.6, 0, 18.5],
        [10.4, 0, 16],
      ],
      2.5,
      CHINA,
    ),
    pair((end) => rod([end * 4, 0, 9], [end * 6.6, 0, 4], 1.5, CHINA)),
    ball([-0.5, 1, 12.6], [2.9, 2.9, 2.9], GILT),
  ];
}

/** Horses under a striped roof. The board round its eaves is the face. */
function carousel({ face: [x, y, z] }: ToyPlan): Solid {
  const [radius, squeeze] = [28, 0.5];
  const [eaves, brim] = [z - DECK - 14, z - DECK + 13];
  const roof = [
    lathe(
      [
        [radius, eaves],
        [radius, brim],
      ],
      (_, column) => (column >= 4 && column < 12 ? FACE : ENAMEL),
      32,
    ),
    lathe(
      [
        [radius + 1, brim - 1],
        [radius, brim + 2],
        [18, brim + 7],
        [7, brim + 14],
        [0, brim + 20],
      ],
      stripes(ENAMEL, CHINA, 2),
      32,
    ),
    [eaves, brim - 0.6].map((height) =>
      lathe(
        [
          [radius, height - 1.4],
          [radius + 1.5, height],
          [radius, height + 1.4],
        ],
        GILT,
        32,
      ),
    ),
  ];
  return place(
    { x, y: y - radius * squeeze, z: DECK },
    place(
      { scale: [1, squeeze, 1] },
      cylinder(radius, 0, 3, GILT, 1.2),
      cylinder(radius - 2, 0, 3.4, LIVERY_DARK, 0.3),
      cylinder(9, 0, eaves, LIVERY),
      roof,
    ),
    [-1, 0, 1].map((side) => place({ x: side * 18 - 1, y: 12 - 4 * side ** 2, z: 1, scale: 0.9 }, horse())),
    ball([0, 0, brim + 21], 2.8, GILT),
  );
}

/** The wheel sits on a turntable, so that it is never seen edge on. Its hub is the face. */
function ferris({ face }: ToyPlan): Solid {
  const [x, y] = face;
  const radius = 31;
  const rimAt = (t: number): Vec3 => [radius * Math.cos(t * TURN), 0, radius * 1.2 * Math.sin(t * TURN)];
  const gondola = [
    place(
      { y: 5, z: 4, scale: [1, 0.6, 1] },
      lathe(
        [
          [0, -10],
          [5, -9],
          [7.2, -5],
          [7.8, -1.6],
          [6, -1.6],
          [0, -3],
        ],
        (row) => (row < 3 ? PALE : row > 3 ? LIVERY_DARK : CHINA),
        12,
      ),
    ),
  ];
  const wheel = [
    tube(sample(28, rimAt), 2.4, CHINA),
    times(8, (index) => [
      rod([0, 0, 0], rimAt((index + 0.5) / 8), 1.3, CHINA),
      placeAt(rimAt((index + 0.5) / 8), gondola),
    ]),
  ];
  const hub = [
    prism(roundedRectangle(43, 25, 12.5), 4, 9, GILT, 1.2),
    prism(roundedRectangle(40, 22, 11), 8, 9.3, FACE, 0.1),
  ];
  return [
    pair((side) => rod([x + side * 24, y + 6, DECK], [x, y - 3, face[2]], 2.6, GILT)),
    placeAt(face, wheel, place(FACING, hub)),
  ];
}

const LOADS: Readonly<Record<RideKind, (plan: ToyPlan) => Solid>> = {
  teacup,
  viking,
  coaster,
  carousel,
  ferris,
};

/** A ride folded onto its trailer, as one solid. In the depot its shadow is drawn apart, under all the toys. */
export function toy(kind: RideKind, heading: number, rail: boolean): Model {
  const plan = planOf(kind, heading, rail);
  const body = lay(plan, plan.middle, (rail ? railBody : roadBody)(plan.length, plan.width));
  const cab = kind === 'viking' ? [] : lay(plan, plan.roof, (rail ? railCab : roadCab)(plan.cabWidth));
  // What is in front comes first, so that less is rasterised only to be covered.
  return { solid: [LOADS[kind](plan), cab, body], camera: GROUND };
}
