// Every picture that the build draws. A page shows one as `<Picture of={PICTURES.sheet.name} />`.
import { FURNITURE } from '../../engine/cat/room.ts';
import { ATTRACTIONS } from '../../engine/park/attractions.ts';
import { AVATAR_LOOKS } from '../../engine/park/avatar.ts';
import { COLORS, type Color, type RideKind } from '../../engine/park/pieces.ts';
import { ZONES } from '../../engine/park/zones.ts';
import { BOOSTER_ICONS } from '../figures/boosters.ts';
import { PARK_BOUNDS } from '../figures/diorama.ts';
import { drawFace, drawPlayer } from '../figures/guest.ts';
import { drawOwnPark } from '../figures/own-park.ts';
import { times } from '../math.ts';
import type { Livery } from '../palette.ts';
import { type Art, type Drawing, marksOf } from '../pen.ts';
import { portraitOf, type Subject } from '../subjects.ts';
import { prop } from './props.ts';
import { BOOTH_TOYS, FAIRGROUND, LAWN, SETTINGS } from './settings.ts';
import { type BuiltPicture, byName, type Picture, type Sheet } from './sheet.ts';
import { DIORAMAS, sceneryOf } from './zones.ts';

const toy = (art: Art, bounds: Picture['bounds']): Picture => ({ bounds, drawing: prop(art) });
const depotRide = (look: Omit<Extract<Subject, { type: 'depot-ride' }>, 'type'>): Picture =>
  portraitOf({ type: 'depot-ride', ...look });
const openRide = (kind: RideKind, livery: Livery, riders: number): Picture =>
  portraitOf({ type: 'open-ride', kind, livery, riders });
const guests = (color: Color, size: number, look = 0): Picture =>
  portraitOf({ type: 'guests', color, size, look });

/** The picture in the middle of a square. */
function squared({ bounds: [left, top, width, height], drawing }: Picture): Picture {
  const side = Math.max(width, height);
  return { bounds: [left - (side - width) / 2, top - (side - height) / 2, side, side], drawing };
}

/** The picture with room above and below, so that a low one is not drawn larger than the rest of its sheet. */
function padded({ bounds: [left, top, width, height], drawing }: Picture, to = 104): Picture {
  return { bounds: [left, top - (to - height) / 2, width, to], drawing };
}

/** A player is a head over a body, which takes fourteen pictures where whole ones would take forty-eight. */
function partOf(bounds: Picture['bounds'], part: 'head' | 'body', whole: Drawing): Picture {
  const marks = marksOf(whole).filter(({ art }) => (art[0] === 'guestHead') === (part === 'head'));
  return {
    bounds,
    drawing(pen) {
      for (const mark of marks)
        pen.stamp(mark.art, { ...mark, stretchX: mark.scaleX, stretchY: mark.scaleY });
    },
  };
}

const PLACES = ['stadium', 'camp', 'circuit'] as const;
const PLAYER = [-18, -39, 36, 45] as const;
const FACE = [-10.5, -11, 21, 21] as const;
const faces = (groans: boolean): Picture[] =>
  times(AVATAR_LOOKS, (look) => partOf(FACE, 'head', (pen) => drawFace(pen, 'R', look, groans)));

export const SHEETS = {
  zones: { height: 690, isApart: true, pictures: DIORAMAS },
  /** The player's own park as it first stands still, by how many attractions are open. */
  parks: {
    height: 580,
    isApart: true,
    pictures: times(
      ATTRACTIONS.length + 1,
      (open): Picture => ({
        bounds: PARK_BOUNDS,
        drawing: (pen) => drawOwnPark(pen, { open, built: open }, 0),
      }),
    ),
  },
  /** Five for each zone, in order. */
  scenery: { height: 170, pictures: ZONES.flatMap(sceneryOf) },
  fairgrounds: {
    height: 480,
    isApart: true,
    pictures: { park: FAIRGROUND, ...byName(PLACES, (place) => SETTINGS[place].fairground) },
  },
  lawn: { height: 340, pictures: LAWN },
  views: {
    height: 400,
    isApart: true,
    pictures: byName(PLACES, (place) => SETTINGS[place].view),
  },
  stadium: { height: 340, pictures: SETTINGS.stadium.surroundings },
  camp: { height: 340, pictures: SETTINGS.camp.surroundings },
  circuit: { height: 340, pictures: SETTINGS.circuit.surroundings },
  /** For Cat Rescue's map. */
  furniture: {
    height: 210,
    pictures: [...FURNITURE, 'toy' as const, 'box' as const].map(
      (name): Picture => ({
        bounds: [-32, -44, 64, 64],
        drawing: (pen) => pen.stamp(['catFurniture', name], { livery: 'R' }),
      }),
    ),
  },
  booths: { height: 280, pictures: BOOTH_TOYS },
  /** A body for each colour, then a head for each look. */
  players: {
    height: 270,
    pictures: [
      ...COLORS.map((color) => partOf(PLAYER, 'body', (pen) => drawPlayer(pen, color, 0))),
      ...times(AVATAR_LOOKS, (look) => partOf(PLAYER, 'head', (pen) => drawPlayer(pen, 'R', look))),
    ],
  },
  /** Shoulders for each colour, a head for each look, and those heads groaning. */
  faces: {
    height: 126,
    pictures: [
      ...COLORS.map((color) => partOf(FACE, 'body', (pen) => drawFace(pen, color, 0, false))),
      ...faces(false),
      ...faces(true),
    ],
  },
  balloons: { height: 120, pictures: byName(COLORS, (color) => toy(['balloon', color], [-11, -11, 22, 22])) },
  boosters: { height: 168, pictures: BOOSTER_ICONS },
  /** The league's, from the gentlest ride to the wildest. */
  tiers: {
    height: 240,
    pictures: [
      openRide('teacup', 'K', 4),
      openRide('carousel', 'P', 4),
      openRide('viking', 'O', 4),
      openRide('ferris', 'R', 4),
      openRide('coaster', 'B', 4),
    ],
  },
  twists: {
    height: 180,
    pictures: {
      master: squared(depotRide({ kind: 'viking', dir: 'right', livery: 'Y', rail: true })),
      'rail-yard': squared(depotRide({ kind: 'teacup', dir: 'right', livery: 'B', rail: true })),
      'three-bays': squared(toy(['barrier'], [-34, -36, 68, 52])),
      fog: squared(depotRide({ kind: 'carousel', dir: 'up', livery: 'mystery' })),
      rainbow: squared(toy(['balloonCart'], [-30, -53, 60, 62])),
      families: squared(guests('O', 3)),
      narrow: squared(depotRide({ kind: 'viking', dir: 'up', livery: 'G' })),
      locks: squared(depotRide({ kind: 'teacup', dir: 'right', livery: 'P', lock: 3 })),
      'tiny-plaza': squared(guests('T', 1, 2)),
      giants: openRide('ferris', 'R', 14),
      teacups: openRide('teacup', 'K', 5),
    },
  },
  lessons: {
    height: 290,
    pictures: {
      hand: padded(toy(['hand'], [-30, -6, 60, 56])),
      leaving: padded(depotRide({ kind: 'viking', dir: 'right', livery: 'B' })),
      guest: padded(guests('R', 1), 70),
      boarded: openRide('teacup', 'R', 3),
      blocker: depotRide({ kind: 'viking', dir: 'up', livery: 'B' }),
      blocked: padded(depotRide({ kind: 'teacup', dir: 'right', livery: 'R' })),
      parked: openRide('viking', 'P', 4),
      railed: padded(depotRide({ kind: 'teacup', dir: 'left', livery: 'O', rail: true })),
      wide: depotRide({ kind: 'carousel', dir: 'right', livery: 'K' }),
      narrow: padded(depotRide({ kind: 'teacup', dir: 'right', livery: 'G' })),
      mystery: depotRide({ kind: 'carousel', dir: 'up', livery: 'mystery' }),
      revealed: depotRide({ kind: 'carousel', dir: 'up', livery: 'Y' }),
      fountain: portraitOf({ type: 'prop', art: ['fountain'] }),
      flowerbed: portraitOf({ type: 'prop', art: ['flowerbed'] }),
      locked: padded(depotRide({ kind: 'viking', dir: 'right', livery: 'G', lock: 2 }), 80),
      group: guests('T', 3),
      wheel: openRide('ferris', 'T', 8),
    },
  },
} satisfies Record<string, Sheet>;

type Built<Pictures> = Pictures extends readonly Picture[]
  ? readonly BuiltPicture[]
  : Readonly<Record<keyof Pictures, BuiltPicture>>;

export type BuiltSheets = {
  readonly [Name in keyof typeof SHEETS]: Built<(typeof SHEETS)[Name]['pictures']>;
};
