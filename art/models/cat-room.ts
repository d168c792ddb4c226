// The room's toys. A cell is 48 units across, and each model stands on the middle of its own.
import { sample, times } from '../math.ts';
import { GROUND, TURN, type Vec3 } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { glowing, matte, paint } from '../solid/paint.ts';
import { around, ball, box, cone, cylinder, lathe, prism, rod, sheet, tube } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { BRASS, CHERRY, EYE, IRON, IVORY, LEAF, PORCELAIN, STEEL, WOOD } from './paints.ts';

const CARDBOARD = matte('#E5A85F');
const TAPE = matte('#FFE9B8');
const BLUE = paint('#4FA3FF');
const MINT = paint('#4ECDB0', { gloss: 0.2 });
const PINK = paint('#FF7FB0', { gloss: 0.2 });
const VIOLET = paint('#8B5CF0');

const standing = (...solid: Solid[]): Model => ({ solid, shadow: 0.3 });
const lying = (...solid: Solid[]): Model => ({ solid, shadow: 0.3, camera: GROUND });
/** A disc that faces the viewer. */
const dial = (x: number, y: number, z: number, solid: Solid): Solid =>
  place({ x, y, z, roll: -TURN / 4 }, solid);

function paw(size: number): Solid {
  const ink = matte('#A5622C');
  const toes = [-2.5, -1.95, -1.2, -0.65].map((angle) =>
    ball([Math.cos(angle) * 7, Math.sin(angle) * 6.5 + 1.5, 0], [1.7, 2, 0.4], ink),
  );
  return place({ scale: size }, ball([0, 2, 0], [4.4, 3.6, 0.4], ink), toes);
}

export const MODELS = {
  box: () =>
    standing(
      place(
        { turn: -0.22 },
        box(33, 30, 0, 27, CARDBOARD),
        box(8, 30.6, 20, 27.5, TAPE, 0.4),
        dial(0, 15.2, 10, paw(1)),
      ),
    ),
  /** A box over a trap, low enough to walk on. */
  lid: () =>
    lying(
      box(41, 41, 0, 7, CARDBOARD, 3),
      pair((side) => place({ x: side * 15 }, box(4.5, 41.6, 3, 7.4, TAPE, 0.4))),
      place({ z: 7.2 }, paw(1.35)),
    ),
  treat: () =>
    standing(
      lathe(
        [
          [0, 0],
          [13, 0],
          [18.5, 5],
          [17, 5.4],
          [12, 2.5],
          [0, 2.5],
        ],
        paint('#FFD66B'),
      ),
      place(
        { z: 12, pitch: 0.2 },
        ball([4, 0, 0], [13, 4.5, 7], BLUE),
        ball([5, 1, -2.2], [10, 4, 4.4], paint('#CDEBFF')),
        pair((side) =>
          place({ x: -13, z: side * 4, pitch: -side * 0.75 }, ball([0, 0, 0], [8, 1.8, 3.4], BLUE)),
        ),
        [-3, 1, 5].map((x) => ball([x, 3.4, 2.6], [0.8, 1.2, 3], paint('#2C6FD6'))),
        ball([11, 3.4, 2.6], 2.3, PORCELAIN),
        ball([11.3, 5.2, 3.2], 1.2, EYE),
      ),
    ),
  toy: () => {
    const ring = (offset: number) => {
      const radius = Math.sqrt(12.6 ** 2 - offset ** 2);
      const points = sample(
        20,
        (t): Vec3 => [radius * Math.cos(t * TURN), radius * Math.sin(t * TURN), offset],
      );
      return tube(points, 1.7, PINK);
    };
    return standing(
      ball([0, 0, 13], 12, PINK),
      place({ z: 13, pitch: 0.8, roll: 0.3 }, [-9, -4.5, 0, 4.5, 9].map(ring)),
      place({ z: 13, pitch: -0.9, scale: 1.1 }, [-2.2, 2.2].map(ring)),
      tube(
        sample(12, (t): Vec3 => [4 + t * 16, 12 + 5 * Math.sin(t * 7), 1.5]),
        1.3,
        PINK,
      ),
    );
  },
  cushion: () => {
    const check = [MINT, matte('#A5EBD6'), matte('#F2FFF9')];
    const pinched = (along: number, across: number) => (along - 0.5) * (40 - 6 * Math.sin(across * Math.PI));
    const puff = (u: number, v: number) =>
      4 + 10 * Math.sqrt(Math.abs(Math.sin(u * Math.PI) * Math.sin(v * Math.PI)));
    return lying(
      ball([0, 1, 3], [18, 18.5, 4], MINT),
      sheet(
        15,
        15,
        (u, v) => [pinched(v, u), pinched(u, v), puff(u, v)],
        (row, column) => check[(Math.floor(row / 3) % 2) + (Math.floor(column / 3) % 2)] ?? MINT,
      ),
      around(4, () => ball([27, 0, 4], 2.8, PINK), 0.5),
    );
  },
  /** Any item of a kind that the game does not know. */
  parcel: () =>
    standing(
      place(
        { turn: 0.4 },
        box(22, 22, 0, 18, paint('#B7A6F2')),
        box(5, 22.8, 0, 18.5, BRASS),
        box(22.8, 5, 0, 18.5, BRASS),
      ),
      pair((side) => ball([side * 4.5, 0, 21], [4.5, 2.5, 3], BRASS)),
    ),
  trap: () =>
    lying(
      box(38, 30, 0, 4, CHERRY, 4),
      box(32, 24, 3, 5, IVORY, 2),
      tube(
        [
          [-13, -4, 5],
          [-13, -10, 19],
          [-11, -11, 22],
          [11, -11, 22],
          [13, -10, 19],
          [13, -4, 5],
        ],
        1.6,
        STEEL,
      ),
      rod([-13, -5, 6], [13, -5, 6], 2.2, IRON),
      place(
        { y: 4, z: 5 },
        prism(
          [
            [11, 5],
            [-11, 5],
            [7, -9],
          ],
          0,
          10,
          paint('#FFD23A'),
          0.8,
        ),
        [
          [-3, 5, 4],
          [5, 5, 6],
          [4, -1, 10],
        ].map(([x = 0, y = 0, z = 0]) => ball([x, y, z], 1.9, matte('#E8961A'))),
      ),
    ),
  noise: () =>
    standing(
      box(38, 16, 0, 25, VIOLET, 5),
      tube(
        [
          [-11, 0, 24],
          [-10, 0, 32],
          [10, 0, 32],
          [11, 0, 24],
        ],
        1.7,
        IRON,
      ),
      pair((side) =>
        dial(side * 9.5, 7.5, 11, [
          cylinder(7.8, 0, 1.6, PORCELAIN),
          cylinder(6, 0, 2, IRON),
          ball([0, 0, 2], 2.6, BRASS),
        ]),
      ),
      times(3, (index) => ball([(index - 1) * 5, 7.6, 21.5], 1.5, index === 1 ? CHERRY : BRASS)),
    ),
  plant: () =>
    standing(
      lathe(
        [
          [0, 0],
          [9, 0],
          [12, 14],
          [14, 14],
          [14, 19],
          [11, 19],
          [0, 17],
        ],
        paint('#EE8560', { gloss: 0.3 }),
      ),
      around(6, () => place({ z: 18, pitch: 0.75 }, ball([12, 0, 0], [11, 5.5, 2.4], LEAF))),
      around(3, () => place({ z: 19, pitch: 1.3 }, ball([14, 0, 0], [12, 5, 2.6], matte('#6FD66A'))), 0.3),
    ),
  armchair: () => {
    const cloth = paint('#6C93F2', { gloss: 0.15 });
    return standing(
      pair((side) => place({ x: side * 14, y: 10 }, cylinder(2.6, 0, 5, WOOD))),
      place({ y: -10, z: 24, roll: -TURN / 4 }, box(34, 32, -4, 4, cloth, 10)),
      box(34, 26, 4, 13, cloth, 4),
      ball([0, 3, 15], [13, 11.5, 4.5], paint('#A9C2FF', { gloss: 0.1 })),
      pair((side) => [
        place({ x: side * 16 }, box(8, 26, 4, 19, cloth, 3)),
        rod([side * 16, -9, 20], [side * 16, 10, 20], 4.8, cloth),
      ]),
      pair((side) => ball([side * 6, -5.6, 30], 1.4, BRASS)),
    );
  },
  books: () =>
    standing(
      ['#5B6CF0', '#FFB930', '#3DBE7A', '#F2708A'].map((color, index) =>
        place(
          { z: index * 7.6, turn: (index % 2) * 0.5 - 0.25, scale: [1 - index * 0.07, 1 - index * 0.05, 1] },
          [0, 5.8].map((z) => box(36, 27, z, z + 1.8, matte(color))),
          box(33, 25, 1, 6, IVORY),
          place({ x: -17 }, box(3, 27, 0, 7.6, matte(color))),
        ),
      ),
    ),
  lamp: () =>
    standing(
      pair((side) => rod([side * 11, 6, 0], [side * 8, 4, 12], 2, WOOD)),
      cylinder(17, 12, 16, WOOD),
      ball([0, 0, 21], 6, paint('#58C7D8')),
      lathe(
        [
          [13, 29],
          [7.5, 44],
          [0, 44],
        ],
        glowing('#FFE58A'),
      ),
      around(12, () => ball([12.8, 0, 29], 1.6, PORCELAIN)),
    ),
  teddy: () => {
    const [fur, pale] = [matte('#B97A4A'), matte('#F5D7A8')];
    return standing(
      ball([0, 0, 11], [12, 10, 12], fur),
      ball([0, 6, 11], [7, 5, 7], pale),
      ball([0, 1, 30], [12, 10.5, 10.5], fur),
      ball([0, 10, 29.5], [5, 3, 3.8], pale),
      ball([0, 12.8, 31.6], 1.5, EYE),
      pair((side) => [
        ball([side * 9.5, 0, 39], 4.4, fur),
        ball([side * 5, 9.6, 35], 1.3, EYE),
        rod([side * 9, 2, 18], [side * 15, 6, 12], 3.8, fur),
        ball([side * 10, 10, 4.5], [5, 6, 5], fur),
        ball([side * 3.4, 10, 21.5], [3.4, 1.6, 2.4], paint('#4C63E6')),
      ]),
    );
  },
  /** Also any furniture of a kind that the game does not know. */
  dresser: () =>
    standing(
      pair((side) => place({ x: side * 14, y: 8 }, cylinder(2.6, 0, 5, WOOD))),
      box(37, 22, 4, 31, IVORY, 2),
      box(41, 25, 30, 34, WOOD, 2),
      [6.5, 18].map((z) => [
        place({ y: 11 }, box(31, 3, z, z + 10, paint('#8FD3E8', { gloss: 0.2 }))),
        ball([0, 13.5, z + 5.5], 2, BRASS),
      ]),
    ),
  /** Its bars leave a gap in front, for the cat's face. */
  cage: (): Model => {
    const bar = sample(12, (t): Vec3 => [29 * Math.sqrt(1 - t ** 6), 0, 60 * t]);
    const hoop = sample(24, (t): Vec3 => [29 * Math.cos(t * TURN), 29 * Math.sin(t * TURN), 0]);
    return {
      solid: [
        [0, 0.14, 0.36, 0.5].map((turns) => place({ turn: turns * TURN }, tube(bar, 0.8, STEEL))),
        tube(hoop.slice(0, 13), 2.2, CHERRY),
        cone(15, 56, 65, CHERRY),
        ball([0, 0, 67], 3, BRASS),
      ],
    };
  },
} satisfies Record<string, () => Model>;

export type ModelName = keyof typeof MODELS;
