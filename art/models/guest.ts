import { GUEST_HEADINGS } from '../dimensions.ts';
import { cycle } from '../math.ts';
import { TURN } from '../projection.ts';
import type { Model } from '../solid/bake.ts';
import { type Paint, paint } from '../solid/paint.ts';
import { ball, lathe, rod } from '../solid/primitives.ts';
import { pair, place, type Solid } from '../solid/solid.ts';
import { EYE, IRON, LIVERY, PORCELAIN } from './paints.ts';

interface Look {
  readonly skin: string;
  readonly hair: string;
  readonly style: (hair: Paint) => Solid;
}

// Hair keeps to browns and blacks: on a guest, any bright colour would be taken for the one that matters.
const LOOKS: readonly [Look, ...Look[]] = [
  { skin: '#FFD6B5', hair: '#6B3D22', style: (hair) => ball([1.4, -1.6, 5.4], [2.8, 3.4, 1.8], hair) },
  {
    skin: '#FFE2C8',
    hair: '#3A2C44',
    style: (hair) => pair((side) => ball([-1.2, side * 6.2, 3.4], 2.7, hair)),
  },
  { skin: '#C98A5C', hair: '#33242C', style: (hair) => ball([-2.8, 0, 2.4], [5.8, 7.2, 5.6], hair) },
  {
    skin: '#FFD0AE',
    hair: '#C8823A',
    style: (hair) => pair((side) => ball([-1.4, side * 5.2, -1.4], [3.4, 2.3, 4.4], hair)),
  },
  { skin: '#F2B98C', hair: '#3A2C44', style: (hair) => ball([1.2, 1.4, 5.4], [2.8, 3.6, 1.8], hair) },
  { skin: '#E3A574', hair: '#7A4426', style: (hair) => ball([-1.8, 0, 7], 2.9, hair) },
];

const BLUSH = paint('#FF8F8F', { gloss: 0, relief: 0.3 });
const SMILE = paint('#B8384A', { gloss: 0, relief: 0 });

function turned(heading: number, solid: Solid): Model {
  return { solid: place({ turn: (heading / GUEST_HEADINGS) * TURN }, solid) };
}

/** A head about its own middle. */
export function guestHead(look: number, heading: number, groans = false): Model {
  const { skin, hair: hairColor, style } = cycle(LOOKS, look);
  const hair = paint(hairColor, { gloss: 0.25 });
  return turned(heading, [
    ball([0, 0, 0], [6, 6.3, 5.9], paint(skin, { gloss: 0, relief: 0.4, bias: 0.1 })),
    ball([-1.7, 0, 1], [6, 6.5, 5.9], hair),
    style(hair),
    pair((side) => [
      ball([5.25, side * 2.3, 1.8], groans ? [0.6, 1.3, 0.45] : [0.6, 0.85, 1.15], EYE),
      ball([4.55, side * 3.8, 0], [0.6, 1.1, 0.8], BLUSH),
    ]),
    groans ? ball([5.6, 0, -0.9], [0.6, 1.2, 1.5], SMILE) : ball([5.75, 0, -0.3], [0.45, 1.15, 0.7], SMILE),
  ]);
}

/** A body; `stride` is −1 or 1 in the two halves of a step and 0 when standing. */
export function guestBody(heading: number, stride: number): Model {
  return turned(heading, [
    lathe(
      [
        [0, 3],
        [5, 3.2],
        [5.8, 5],
        [5.3, 10],
        [3.8, 13.5],
        [0, 15],
      ],
      LIVERY,
      16,
    ),
    pair((side) => {
      const swing = side * stride * 2.8;
      return [
        rod([0, side * 2.1, 5], [swing, side * 2.1, 1.6], 1.5, IRON),
        ball([swing + 0.7, side * 2.1, 1.1], [2.3, 1.7, 1.3], PORCELAIN),
        rod([0, side * 4, 12], [-swing * 0.8, side * 7, 8], 1.45, LIVERY),
        ball([-swing, side * 7.6, 7.2], 1.6, PORCELAIN),
      ];
    }),
  ]);
}

/** What shows of a seated guest below the head, with arms up for the ride or down. */
export function riderShoulders(cheering: boolean): Model {
  const arms = pair((side) => [
    rod([side * 3.5, 0, 2], [side * 7.4, 0, 9], 1.4, LIVERY),
    ball([side * 7.8, 0, 10.2], 1.7, PORCELAIN),
  ]);
  return { solid: [ball([0, 0, 1.5], [5, 3.6, 3.6], LIVERY), cheering ? arms : []] };
}
