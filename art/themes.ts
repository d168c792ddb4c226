import type { Zone } from '../engine/park/zones.ts';
import { mixColors, tonesOf } from './color.ts';
import type { ModelRef } from './models/catalog.ts';

type Props = readonly [ModelRef, ...ModelRef[]];

/** A zone's palette and scenery. Its colours stay paler than any ride's, so that the puzzle stands out. */
export interface Theme {
  readonly ground: string;
  /** What is drawn over the ground: mown squares, ripples, rows of a field, or stars. */
  readonly pattern: 'lawn' | 'water' | 'field' | 'stars';
  readonly road: string;
  readonly kerb: string;
  readonly paving: string;
  /** The rings and rays of the plaza. */
  readonly inlay: string;
  /** The depot's floor. In grey it lies between yellow and teal, the two lightest rides, so that neither sinks into it. */
  readonly depot: string;
  /** The gate's stripes. */
  readonly accent: string;
  /** Whether lamps glow and fairy lights hang in place of bunting. */
  readonly night: boolean;
  readonly landmarks: Props;
  readonly trees: Props;
  readonly plants: Props;
}

export const THEMES: Readonly<Record<Zone, Theme>> = {
  gate: {
    ground: '#92DB62',
    pattern: 'lawn',
    road: '#9297C8',
    kerb: '#FFF6DE',
    paving: '#FFEFCB',
    inlay: '#FFCB8A',
    depot: '#EAD2A4',
    accent: '#F4504F',
    night: false,
    landmarks: [['tent', '#F4504F'], ['balloonCart'], ['castle', '#5B8CF0']],
    trees: [
      ['tree', '#4FC25A'],
      ['tree', '#8AD443'],
      ['tree', '#35B06A', '#FF8A70'],
    ],
    plants: [
      ['bush', '#45B85C', '#FFFFFF'],
      ['tulips', '#FF7A6E'],
      ['bush', '#62C452'],
    ],
  },
  garden: {
    ground: '#A9E2A0',
    pattern: 'lawn',
    road: '#B5A0CC',
    kerb: '#FFF4F6',
    paving: '#FFEAEA',
    inlay: '#FFBBD0',
    depot: '#EDCDBE',
    accent: '#F77FB4',
    night: false,
    landmarks: [
      ['castle', '#F77FB4'],
      ['tent', '#B48CF0'],
    ],
    trees: [['tree', '#FFB3D4', '#FFFFFF'], ['topiary'], ['tree', '#FFD6E6', '#FF8FB8']],
    plants: [
      ['tulips', '#FF8FB8'],
      ['bush', '#45B85C', '#FFC4DC'],
      ['tulips', '#FFE27A'],
    ],
  },
  lake: {
    ground: '#6FD0F0',
    pattern: 'water',
    road: '#8A9CC4',
    kerb: '#FFEFC2',
    paving: '#FBE6B4',
    inlay: '#EDBF7E',
    depot: '#E8D2A0',
    accent: '#3C86E8',
    night: false,
    landmarks: [['lighthouse'], ['sailboat']],
    trees: [['palm'], ['sailboat'], ['palm']],
    plants: [['duck'], ['lily'], ['reeds']],
  },
  hill: {
    ground: '#D3DB62',
    pattern: 'field',
    road: '#A69BB4',
    kerb: '#FFF3D6',
    paving: '#FFEBC4',
    inlay: '#F5BC78',
    depot: '#EAD0A2',
    accent: '#F08A2C',
    night: false,
    landmarks: [['windmill'], ['tent', '#F08A2C']],
    trees: [
      ['tree', '#FF9F3C'],
      ['pine', '#3FA066'],
      ['tree', '#F2654A'],
      ['tree', '#FFCE45'],
    ],
    plants: [['sheep'], ['bush', '#8DBE45'], ['rock', '#C9C4D8']],
  },
  valley: {
    ground: '#F5C184',
    pattern: 'field',
    road: '#A38BA8',
    kerb: '#FFEBCD',
    paving: '#FFF0D6',
    inlay: '#F2B384',
    depot: '#EDCFAA',
    accent: '#1FB0A0',
    night: false,
    landmarks: [
      ['mesa', '#DC7F55'],
      ['tent', '#1FB0A0'],
    ],
    trees: [['cactus'], ['mesa', '#DC7F55'], ['pine', '#3F9A6E']],
    plants: [
      ['rock', '#D98A60'],
      ['bush', '#8CB85C', '#FFE27A'],
      ['rock', '#E8A878'],
    ],
  },
  night: {
    ground: '#27356E',
    pattern: 'stars',
    road: '#44478A',
    kerb: '#9C9AD8',
    paving: '#C9BCE6',
    inlay: '#F5D9A8',
    depot: '#C2D5E0',
    accent: '#9A5CF0',
    night: true,
    landmarks: [
      ['castle', '#9A5CF0'],
      ['tent', '#E85CA8'],
    ],
    trees: [
      ['tree', '#2C7A86', '#FFE98A'],
      ['pine', '#276A7E'],
      ['tree', '#5B55B0', '#FFB8E0'],
    ],
    plants: [
      ['bush', '#2C7A86', '#FFE98A'],
      ['tulips', '#C9A8FF'],
      ['bush', '#3A62A0', '#A8F0FF'],
    ],
  },
};

interface TileColors {
  /** They alternate like a chessboard's. */
  readonly tiles: readonly [string, string];
  /** The front edge of a tile. */
  readonly edge: string;
  readonly joint: string;
}

/** The depot's floor, the same in play, in the editor and on cards. Its joints are dark enough to count cells by. */
export function tileColors({ depot }: Theme): TileColors {
  const { light, shade } = tonesOf(depot);
  return {
    tiles: [mixColors(depot, light, 0.16), depot],
    edge: mixColors(depot, shade, 0.25),
    joint: mixColors(depot, shade, 0.6),
  };
}
