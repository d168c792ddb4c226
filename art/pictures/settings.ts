// What stands behind the menus: the park's lawn, and the league's stadium, the clubs' camp and the races' circuit.
import { FIGURES } from '../figures/attractions.ts';
import type { Piece } from '../figures/diorama.ts';
import { drawRider } from '../figures/guest.ts';
import { ellipsePath, type Layer } from '../flats/flat.ts';
import { cycle, times } from '../math.ts';
import type { Drawing } from '../pen.ts';
import { THEMES } from '../themes.ts';
import { car, guest, line, lit, oval, plaza, prop, raised, ride, scaled, scene, stand } from './props.ts';
import type { Picture } from './sheet.ts';

/** The page paints the sky above y = −20 and the ground below it, so that a view can be as wide as any screen. */
const VIEW = [-200, -118, 400, 140] as const;
const FLANK = [-150, -118, 300, 140] as const;
const FOOT = [-130, -82, 260, 138] as const;
const CORNER = [-72, -84, 144, 124] as const;

export type Place = 'stadium' | 'camp' | 'circuit';

interface Setting {
  /** What a phone shows above the menu. */
  readonly view: Picture;
  /** First what is repeated on either side of the view, then four corners to stand beside the menu. */
  readonly surroundings: readonly Picture[];
  /** What closes the menu. */
  readonly fairground: Picture;
}

const corner = (ground: readonly Layer[], ...pieces: readonly Piece[]): Picture =>
  scene(CORNER, ground, pieces);

/** Rounded hills on the horizon, each given by its middle, half its width and its height. */
function hills(fill: string, ...each: readonly (readonly [number, number, number])[]): Layer {
  return {
    path: each.map(([x, half, height]) => `M${x - half}-20q${half} ${-2 * height} ${2 * half} 0Z`).join(''),
    fill,
  };
}

const { trees, plants, paving, inlay } = THEMES.gate;
const tree = (index: number, scale = 1): Drawing => prop(cycle(trees, index), scale);
const plant = (index: number): Drawing => prop(cycle(plants, index));
const pine = (index: number, scale = 1): Drawing =>
  prop(['pine', cycle(['#2F9A62', '#4DB562'], index)], scale);
const square = plaza(0, 6, 58, paving, inlay);

/** A corner of the park that closes a menu. */
export const FAIRGROUND = scene(FOOT, plaza(0, -6, 120, paving, inlay), [
  [-14, -40, tree(0, 0.85)],
  [24, -38, tree(2, 0.8)],
  [-66, -2, ride('carousel', 'P')],
  [68, 0, ride('ferris', 'R')],
  [-10, 20, guest('Y', 1, 0.9)],
  [13, 28, guest('B', 4, 0.9)],
  [-96, 40, plant(0)],
  [96, 42, plant(1)],
]);

export const LAWN: readonly Picture[] = [
  corner(square, [0, 8, ride('ferris', 'R')], [-52, 28, plant(0)], [46, 28, guest('Y', 1)]),
  corner(square, [0, 6, ride('carousel', 'P')], [54, 30, plant(1)]),
  corner([], [-30, -14, tree(0, 1.2)], [26, -4, tree(2, 1.3)], [-12, 22, tree(1)], [34, 26, plant(0)]),
  corner(
    square,
    [-14, 2, prop(['tent', '#F4504F'], 1.4)],
    [38, 16, prop(['balloonCart'])],
    [-34, 28, guest('B', 2)],
  ),
];

const winners: Drawing = (pen) => {
  pen.stamp(['rays'], { y: -42, scale: 0.95 });
  pen.stamp(['podium']);
  pen.within({ x: -32 }, () => raised(15, guest('B', 2, 0.9))(pen));
  pen.within({ x: 32 }, () => raised(9, guest('K', 1, 0.9))(pen));
  pen.stamp(['trophy'], { y: -22, scale: 1.2 });
};
const floodlight = lit(prop(['floodlight']), -71, 1.7);
const infield = [oval(0, 6, 62, 27, '#86D655', '#FFFFFF')];

const stadium: Setting = {
  fairground: scene(
    FOOT,
    [oval(0, 2, 122, 48, '#86D655', '#FFFFFF'), line(ellipsePath(0, 10, 58, 22), '#FFFFFFB0', 2)],
    [
      [0, -28, prop(['garland', 150, false], 1.05)],
      [0, 14, scaled(1.15, winners)],
      [-88, 4, prop(['tent', '#3A8CFF'])],
      [90, 8, prop(['balloonCart'])],
      [-62, 36, guest('Y', 1, 0.85)],
      [64, 38, guest('G', 5, 0.85)],
    ],
  ),
  view: scene(
    VIEW,
    [oval(0, -4, 108, 21, '#86D655', '#FFFFFF')],
    [
      [0, -24, prop(['garland', 130, false], 1.25)],
      [-140, -14, stand('#3A8CFF')],
      [140, -14, stand('#F4504F')],
      [-74, -18, floodlight],
      [74, -18, floodlight],
      [0, 2, scaled(1.15, winners)],
    ],
  ),
  surroundings: [
    scene(
      FLANK,
      [],
      [
        [-80, -14, stand('#9A5CF0')],
        [80, -14, stand('#FA8A0A')],
        [0, -18, floodlight],
      ],
    ),
    corner(infield, [0, 8, prop(['trophy'], 1.7)], [-42, 18, guest('R', 0)], [42, 20, guest('T', 4)]),
    corner(
      infield,
      [0, -4, prop(['garland', 96, false])],
      [-24, 18, guest('Y', 1)],
      [0, 24, guest('P', 3)],
      [24, 18, guest('G', 5)],
    ),
    corner(infield, [-14, 4, prop(['tent', '#3A8CFF'], 1.4)], [38, 16, prop(['balloonCart'])]),
    corner(infield, [0, 12, winners]),
  ],
};

const fireside: Drawing = (pen) => {
  lit(prop(['campfire']), -10, 2)(pen);
  for (const [index, x] of [-36, 36].entries()) {
    pen.stamp(['log'], { x, y: 2 });
    for (const seat of [0, 1]) {
      const look = index * 2 + seat;
      drawRider(pen, look, seat === index, {
        x: x - 7 + seat * 14,
        y: -5,
        livery: cycle(['R', 'B', 'Y', 'P'], look),
      });
    }
  }
};
const clearing = [oval(0, 8, 64, 26, '#EBD596')];

const camp: Setting = {
  fairground: scene(
    FOOT,
    [oval(0, 6, 120, 44, '#EBD596')],
    [
      [-100, -20, pine(0, 1.2)],
      [102, -16, pine(1, 1.25)],
      [0, -24, prop(['garland', 120, true], 1.1)],
      [-70, 0, prop(['campTent', '#1FB0A0'], 1.2)],
      [70, 0, prop(['campTent', '#FA8A0A'], 1.2)],
      [0, 26, scaled(1.25, fireside)],
      [-94, 40, plant(0)],
    ],
  ),
  view: scene(
    VIEW,
    [
      hills('#C58FC4', [-110, 90, 50], [90, 110, 60]),
      hills('#6DB071', [-140, 60, 20], [10, 120, 26], [150, 50, 18]),
      oval(10, 0, 150, 19, '#EBD596'),
    ],
    [
      ...[-178, -150, -112, 116, 152, 178].map(
        (x, index): Piece => [x, -20 + (index % 2) * 5, pine(index, 1.05 + (index % 3) * 0.2)],
      ),
      [58, -16, prop(['garland', 110, true], 1.1)],
      [-52, -8, prop(['clubhouse'], 1.15)],
      [-142, 8, prop(['campTent', '#1FB0A0'])],
      [150, 6, prop(['campTent', '#F76AB0'])],
      [62, 6, scaled(1.1, fireside)],
    ],
  ),
  surroundings: [
    scene(
      FLANK,
      [hills('#C58FC4', [-40, 110, 44], [90, 60, 28]), hills('#6DB071', [-80, 70, 20], [60, 90, 22])],
      [
        ...times(
          8,
          (index): Piece => [
            index * 35 - 126,
            -19 + (index % 3) * 5,
            pine(index, 1.05 + ((index * 2) % 3) * 0.2),
          ],
        ),
        [-50, 8, prop(['campTent', '#FA8A0A'])],
        [-16, 12, guest('G', 5)],
        [70, 10, prop(['rock', '#C9C4D8'])],
      ],
    ),
    corner(
      clearing,
      [-34, -12, pine(0, 1.25)],
      [8, 10, prop(['campTent', '#3A8CFF'], 1.4)],
      [46, 24, guest('O', 3)],
    ),
    corner(clearing, [0, -10, prop(['garland', 96, true])], [0, 14, fireside]),
    corner(
      [],
      [-28, -8, pine(0, 1.45)],
      [24, -2, pine(1, 1.25)],
      [-4, 22, pine(1, 1.05)],
      [36, 26, plant(0)],
    ),
    corner([], [44, -12, pine(0, 1.25)], [-4, 10, (pen) => FIGURES.pond(pen, 0)]),
  ],
};

const flag = prop(['chequeredFlag'], 1.1);
const startLine = times(24, (index): Layer => {
  const [column, row] = [index % 3, Math.floor(index / 3)];
  return {
    path: `M${46 + column * 7 + row * 2} ${-19 + row * 5}h7l2 5h-7Z`,
    fill: (column + row) % 2 ? '#FFFFFF' : '#35305A',
  };
});
const pit = [oval(0, 8, 62, 26, '#86D655', '#FFFFFF')];

const circuit: Setting = {
  fairground: scene(
    FOOT,
    [
      line(ellipsePath(0, 0, 98, 33), '#FFFFFF', 40),
      line(ellipsePath(0, 0, 98, 33), '#7F85BC', 35),
      oval(0, 0, 78, 13, '#86D655'),
    ],
    [
      [-16, -2, prop(['trophy'], 1.4)],
      [20, -2, prop(['chequeredFlag'], 1.35)],
      [-56, 2, prop(['tyres'], 0.9)],
      [62, 2, guest('K', 3, 0.85)],
      [-72, 26, car('G', 4)],
      [-10, 39, car('B', 2)],
      [56, 32, car('R', 0)],
    ],
  ),
  view: scene(
    VIEW,
    [
      hills('#8FD98A', [-120, 80, 26], [0, 90, 36], [130, 70, 24]),
      ...startLine,
      line('M22-12h8l5 12h-8M-24 4h8l5 12h-8M-78-12h8l5 12h-8M-124 4h8l5 12h-8', '#FFFFFF', 1.6),
    ],
    [
      [-142, -24, stand('#FA8A0A', 0.9)],
      [0, -21, prop(['gantry'], 1.05)],
      [104, -20, flag],
      [164, -22, tree(0, 1.1)],
      [10, -5, car('R', 0)],
      [-36, 11, car('B', 2)],
      [-90, -5, car('Y', 1)],
      [-136, 11, car('G', 4)],
      [112, 10, guest('K', 3, 0.9)],
      [154, 4, prop(['tyres'])],
    ],
  ),
  surroundings: [
    scene(
      FLANK,
      [hills('#8FD98A', [-60, 90, 30], [80, 70, 22])],
      [
        [0, -24, stand('#3A8CFF', 0.9)],
        [-104, -22, tree(1, 1.1)],
        [-76, -20, flag],
        [70, -20, flag],
        [122, -22, tree(2)],
        [-110, 6, prop(['trafficCone'])],
        [40, 6, car('P', 5)],
      ],
    ),
    corner(
      pit,
      [-22, 2, prop(['chequeredFlag'], 1.45)],
      [16, 18, prop(['tyres'], 1.3)],
      [-42, 20, prop(['trafficCone'])],
    ),
    corner(
      [line('M-64-12h26M-58-4h16M-44 18h26M-38 26h16', '#FFFFFF', 2)],
      [-8, -4, car('O', 3, 1.6)],
      [18, 26, car('T', 4, 1.6)],
    ),
    corner(
      pit,
      [-14, 4, prop(['tent', '#FA8A0A'], 1.4)],
      [32, 20, prop(['tyres'])],
      [-40, 24, guest('B', 2)],
    ),
    corner(pit, [-30, -2, tree(0, 1.2)], [14, 12, prop(['trophy'], 1.3)], [44, 18, guest('R', 0)]),
  ],
};

export const SETTINGS: Readonly<Record<Place, Setting>> = { stadium, camp, circuit };

const toy = (...pieces: readonly Piece[]): Picture => scene([-52, -82, 104, 104], [], pieces);

/** What the booths of Play, Friends and More have in their windows. */
export const BOOTH_TOYS = {
  carousel: toy([0, 0, ride('carousel', 'P')]),
  teacups: toy([0, 0, ride('teacup', 'R')]),
  ferris: toy([0, 0, ride('ferris', 'Y')]),
  coaster: toy([0, 0, ride('coaster', 'B')]),
  viking: toy([0, 0, ride('viking', 'T')]),
  castle: toy([-4, 6, prop(['castle', '#5B8CF0'], 1.08)]),
  clubhouse: toy([-3, 6, prop(['clubhouse'], 0.95)]),
  karts: toy([-6, -18, prop(['chequeredFlag'], 1.2)], [-22, -4, car('B', 2)], [16, 12, car('R', 0, 1.4)]),
  podium: toy([-2, 10, winners]),
  tent: toy([-4, 4, prop(['tent', '#F4504F'], 1.6)]),
  balloons: toy([-4, 10, prop(['balloonCart'], 1.7)]),
  crane: toy([-12, -2, prop(['craneIcon'], 1.7)], [30, 12, prop(['paintIcon'], 1.1)]),
};
