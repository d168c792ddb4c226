// Each zone as a diorama, and the trees and plants that the map strews round it.
import type { Zone } from '../../engine/park/zones.ts';
import { drawFireworks } from '../figures/attractions.ts';
import type { Piece } from '../figures/diorama.ts';
import { ellipsePath, type Layer } from '../flats/flat.ts';
import { cycle, scatter, times } from '../math.ts';
import type { Drawing } from '../pen.ts';
import { THEMES } from '../themes.ts';
import { guest, line, lit, oval, plateau, plaza, prop, raised, ride, scaled, scene } from './props.ts';
import type { Picture } from './sheet.ts';

const BOUNDS = [-135, -118, 270, 206] as const;
const SOIL = '#C98A58';

function diorama(top: string, soil: string, ground: readonly Layer[], pieces: readonly Piece[]): Picture {
  return scene(BOUNDS, [...plateau(0, 0, 128, 62, 19, top, soil), ...ground], pieces);
}

const tree = (zone: Zone, index: number, scale = 0.85): Drawing =>
  prop(cycle(THEMES[zone].trees, index), scale);
const plant = (zone: Zone, index: number): Drawing => prop(cycle(THEMES[zone].plants, index), 0.85);

function gate(): Picture {
  const { paving, inlay, accent } = THEMES.gate;
  const path = [line('M0 42V-26', '#FFF9E8', 36), line('M0 42V-26', paving, 31)];
  return diorama(
    '#86D655',
    SOIL,
    [...path, ...plaza(0, 2, 66, paving, inlay)],
    [
      [0, -32, prop(['castle', '#5B8CF0'], 1.08)],
      [-62, -38, tree('gate', 0)],
      [60, -38, tree('gate', 1)],
      [-88, -2, prop(['tent', accent], 1.15)],
      [98, -16, tree('gate', 2, 1)],
      [-58, -20, prop(['garland', 50, false], 0.8)],
      [58, -20, prop(['garland', 50, false], 0.8)],
      [82, 22, prop(['balloonCart'])],
      [0, 44, prop(['gate', accent], 1.2)],
      [-8, 52, guest('R', 0)],
      [13, 46, guest('B', 2)],
      [-66, 34, guest('Y', 1)],
      [-86, 30, guest('T', 4)],
      [-110, 20, plant('gate', 0)],
      [62, 46, plant('gate', 1)],
      [112, 14, plant('gate', 2)],
    ],
  );
}

function garden(): Picture {
  const { paving, inlay } = THEMES.garden;
  const beds = [-78, 78].map((x) => oval(x, 30, 24, 11, '#B9805C', '#FFF4F6'));
  const flowers = times(
    6,
    (index): Piece => [
      (index < 3 ? -78 : 78) + ((index % 3) - 1) * 13,
      31 + (index % 2) * 3,
      plant('garden', index % 2 ? 0 : 2),
    ],
  );
  return diorama(
    '#8FDB92',
    '#C98F7A',
    [line('M0 50V20', '#FFF4F6', 22), ...plaza(0, -2, 72, paving, inlay), ...beds],
    [
      [-58, -40, tree('garden', 0, 1.15)],
      [56, -42, tree('garden', 2, 1.15)],
      [-98, -14, tree('garden', 2, 1.15)],
      [96, -16, tree('garden', 0, 1.2)],
      [0, 0, ride('carousel', 'K', 1.35)],
      [-112, 14, tree('garden', 1)],
      [112, 14, tree('garden', 1)],
      ...flowers,
      [0, 56, prop(['roseArch'], 0.9)],
      [-38, 48, guest('P', 3)],
      [38, 48, guest('K', 1)],
    ],
  );
}

function lake(): Picture {
  const ripples = times(
    16,
    (index) => `M${scatter(index) * 170 - 92} ${scatter(index, 1) * 58 - 14}q3 3 6 0q3 3 6 0`,
  );
  const water = { x: 0, y: 8, radius: 120, colors: ['#2FA4EC', '#48BCF2', '#8FE6F8'] };
  return diorama(
    '#F7DFA0',
    '#D9A066',
    [
      { path: ellipsePath(0, 7, 114, 49), fill: water, stroke: '#FFFFFF', strokeWidth: 4 },
      line(ripples.join(''), '#FFFFFFB0', 1.3),
      oval(-6, -16, 60, 22, '#F7DFA0', '#FFFFFFAA'),
    ],
    [
      [-6, -18, ride('viking', 'R', 1.2)],
      [88, -22, lit(prop(['lighthouse'], 1.45), -58, 1.6)],
      [-96, -24, prop(['palm'], 1.15)],
      [-116, 2, prop(['palm'], 0.85)],
      [-78, 30, prop(['pier'])],
      [-88, 31, raised(6, guest('Y', 1))],
      [-66, 32, raised(6, guest('O', 4))],
      [58, 36, prop(['sailboat'], 1.3)],
      [-14, 38, prop(['duck'])],
      [-30, 44, prop(['duck'], 0.6)],
      [14, 47, plant('lake', 1)],
      [108, 22, plant('lake', 2)],
    ],
  );
}

function hill(): Picture {
  const trail = 'M-6 56Q24 44 4 28T16 4';
  return diorama(
    '#C2D255',
    SOIL,
    [
      ...plateau(4, -24, 92, 36, 15, '#CFDB5C', SOIL),
      ...plateau(18, -38, 54, 20, 13, '#DDE46C', SOIL),
      line(trail, '#FFF3D6', 11),
      line(times(5, (step) => `M${-1 + step * 0.6} ${27 - step * 3.6}h12`).join(''), '#C98A58', 1.2),
    ],
    [
      [18, -34, ride('ferris', 'O', 1.05)],
      [-58, -16, prop(['windmill'], 1.25)],
      [76, -20, tree('hill', 1)],
      [-108, 4, tree('hill', 0, 1)],
      [108, 10, tree('hill', 2, 1)],
      [84, 36, tree('hill', 3, 0.75)],
      [-76, 30, prop(['sheep'])],
      [-48, 40, prop(['sheep'], 0.8)],
      [-62, 48, prop(['fence'])],
      [8, 50, guest('R', 0)],
      [44, 44, guest('B', 3)],
      [56, 0, plant('hill', 0)],
    ],
  );
}

function valley(): Picture {
  const river = 'M-4-54Q-30-30 0-8T-14 34Q-20 48-4 54';
  const rock = '#D9764E';
  return diorama(
    '#F3B872',
    rock,
    [
      line(river, '#FFE6BC', 17),
      line(river, '#4FC3E8', 12),
      line(river, '#A8ECFA', 2),
      ...plateau(-70, -54, 40, 15, 38, '#F0A468', rock),
      ...plateau(-84, -76, 21, 8, 20, '#F5B87C', rock),
      ...plateau(72, -62, 36, 14, 48, '#F0A468', rock),
    ],
    [
      [-48, -52, prop(['cactus'], 0.7)],
      [82, -62, prop(['mesa', '#DC7F55'], 1.1)],
      [58, -58, prop(['cactus'], 0.6)],
      [0, 22, ride('coaster', 'T', 1.6)],
      [-104, 16, prop(['cactus'], 1.15)],
      [104, 18, prop(['mesa', '#DC7F55'], 0.8)],
      [76, 42, prop(['cactus'], 0.85)],
      [-76, 42, plant('valley', 0)],
      [44, 54, guest('P', 5)],
    ],
  );
}

function night(): Picture {
  const lamp = lit(prop(['lamp'], 0.9), -23, 1.2);
  const float: Drawing = (pen) => {
    pen.stamp(['paradeFloat'], { livery: 'K' });
    raised(14, ride('teacup', 'P', 0.95))(pen);
  };
  return diorama(
    '#3B4C9C',
    '#5B4B9A',
    [...plaza(0, 16, 84, '#B9A8E6', '#FFE9A0')],
    [
      [0, -84, scaled(0.62, (pen) => drawFireworks(pen, 0.55, 1, 0))],
      [-78, -78, scaled(0.7, (pen) => drawFireworks(pen, 2.6, 1, 0))],
      [80, -76, scaled(0.66, (pen) => drawFireworks(pen, 5, 1, 0))],
      [0, -22, lit(prop(['castle', '#9A5CF0'], 1.2), -38, 4.2)],
      [-74, -18, prop(['garland', 70, true], 0.8)],
      [74, -18, prop(['garland', 70, true], 0.8)],
      [-110, 2, tree('night', 0)],
      [110, 2, tree('night', 2)],
      [0, 40, scaled(0.72, float)],
      [-88, 26, lamp],
      [88, 26, lamp],
      [-62, 44, guest('Y', 1)],
      [62, 44, guest('T', 2)],
    ],
  );
}

export const DIORAMAS: Readonly<Record<Zone, Picture>> = {
  gate: gate(),
  garden: garden(),
  lake: lake(),
  hill: hill(),
  valley: valley(),
  night: night(),
};

/** Three trees, then two plants. */
export function sceneryOf(zone: Zone): Picture[] {
  const { trees, plants } = THEMES[zone];
  const props = [...times(3, (index) => cycle(trees, index)), ...times(2, (index) => cycle(plants, index))];
  return props.map((art) => ({ bounds: [-30, -48, 60, 68], drawing: prop(art) }));
}
