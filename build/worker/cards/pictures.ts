/** Draws every picture that a card can be made of: resvg what is flat, and the game's art the rest. */
import { type DepotLayer, drawDepotLayer, drawDepotRide } from '../../../art/figures/depot-ride.ts';
import { times } from '../../../art/math.ts';
import { type Drawing, marksOf, type Pen } from '../../../art/pen.ts';
import type { Point } from '../../../art/projection.ts';
import { THEMES } from '../../../art/themes.ts';
import { FIELDS } from '../../../engine/chunkey/roster.ts';
import { present } from '../../../engine/core/result.ts';
import { LIMITS } from '../../../engine/park/level.ts';
import {
  COLORS,
  DIRECTIONS,
  type Direction,
  OBSTACLE_KINDS,
  RIDE_KINDS,
  RIDE_SIZES,
  type RideKind,
} from '../../../engine/park/pieces.ts';
import { ZONES } from '../../../engine/park/zones.ts';
import { LANGUAGE_CODES } from '../../../engine/site/languages.ts';
import type { ArcadeGame } from '../../../worker/cards/card.ts';
import { ARCADE_GAMES, CARD_SIZE } from '../../../worker/cards/card.ts';
import { CELL, DEPOT_SCALE, type DepotSize } from '../../../worker/cards/depot.ts';
import { PIECES, type Piece } from '../../../worker/cards/pieces.ts';
import { WORDS } from '../../../worker/words/words.ts';
import { type Bitmap, overlay } from '../../drawing/bitmap.ts';
import { remembered, Sprites } from '../../drawing/sprites.ts';
import { type Box, renderSvg } from '../../drawing/svg.ts';
import { catSvg } from './arcade/cat.ts';
import { chunkeySvg, fieldSvg } from './arcade/chunkey.ts';
import { dodgeSvg } from './arcade/dodge.ts';
import { prismSvg } from './arcade/prism.ts';
import { NEARLY_OPAQUE } from './by-numbers.ts';
import { floorSvg, trackSvg } from './floor.ts';
import { drawBackground, drawFairground, drawForeground, fairgroundSvg, groundSvg } from './scenery.ts';
import { baySvg, captionSvg, logoSvg, SIGN_AREA, signSvg, starSvg, stopwatchSvg } from './signs.ts';

/** Each fills the card, and keeps what matters to the left of the sign. */
const SCENES: Readonly<Record<ArcadeGame, () => string>> = {
  prism: prismSvg,
  cat: catSvg,
  dodge: dodgeSvg,
  chunkey: chunkeySvg,
};

/** One colouring of a picture, with the place of its corner. */
type Drawn = Bitmap & Point;

/** By name, and then by colouring. */
export type Pictures = Map<string, Map<string, Drawn>>;

const AXES = [
  ['left', 'right'],
  ['up', 'down'],
] as const;

const WHOLE: Box = { x: 0, y: 0, ...CARD_SIZE };
const LEFT: Box = { ...WHOLE, width: 620 };
const RIGHT: Box = { ...SIGN_AREA, height: CARD_SIZE.height };
const STARS: Box = { x: 700, y: 190, width: 384, height: 130 };
const FIGURES: Box = { x: 670, y: 320, width: 460, height: 90 };

/** resvg must have been started. */
export function drawPictures(sizes: readonly DepotSize[]): Pictures {
  const pictures: Pictures = new Map();
  const sprites = new Sprites();
  const keep = ({ name, coloring }: Piece, draw: () => Drawn): Drawn =>
    remembered(
      remembered(pictures, name, () => new Map()),
      coloring,
      draw,
    );
  const add = (piece: Piece, box: Box, markup: string, drawing?: Drawing): Drawn =>
    keep(piece, () => {
      const bitmap = renderSvg(markup, box);
      if (drawing) sprites.draw(bitmap, drawing);
      return { ...box, ...bitmap };
    });

  for (const zone of ZONES) {
    const theme = THEMES[zone];
    const backdrop = add(PIECES.backdrop(zone), WHOLE, groundSvg(theme), (pen) => drawBackground(pen, theme));
    overlay(backdrop, renderSvg(signSvg(), SIGN_AREA), SIGN_AREA);
    sprites.draw(backdrop, (pen) => drawForeground(pen, theme));
    add(PIECES.fairground(zone), LEFT, fairgroundSvg(theme), drawFairground);
    for (const size of sizes) {
      add(PIECES.floor(size, zone), LEFT, floorSvg(size, theme));
      for (const across of [true, false]) {
        const track = { x: 0, y: 0, across, cells: across ? size.cols : size.rows };
        const [cols, rows] = across ? [size.cols, 1] : [1, size.rows];
        const box = { x: 0, y: 0, width: cols * CELL.width, height: rows * CELL.height };
        add(PIECES.track(track, zone), box, trackSvg(track, theme));
      }
    }
  }

  for (const game of ARCADE_GAMES) {
    add(PIECES.backdrop(game), WHOLE, SCENES[game]() + signSvg());
    for (const language of LANGUAGE_CODES) {
      const words = WORDS[language];
      add(
        PIECES.gameLogo(game, language),
        RIGHT,
        logoSvg(words.arcade[game].title) + logoSvg(words.game, 556, 48),
      );
    }
  }
  for (const field of FIELDS) add(PIECES.field(field), LEFT, fieldSvg(field));

  for (const language of LANGUAGE_CODES) add(PIECES.logo(language), SIGN_AREA, logoSvg(WORDS[language].game));
  add(PIECES.captionPlate(), LEFT, captionSvg());
  add(PIECES.stopwatch(), FIGURES, stopwatchSvg());
  for (const earned of [true, false])
    for (const place of [0, 1, 2]) add(PIECES.star(place, earned), STARS, starSvg(place, earned));
  // A booster adds a bay.
  for (let bays = 1; bays <= LIMITS.maxBays + 1; bays++) {
    for (const look of ['within', 'past', 'empty'] as const)
      times(bays, (place) => add(PIECES.bay(place, bays, look), FIGURES, baySvg(place, bays, look)));
  }

  const marks = marksOf((pen) => pen.within({ scale: DEPOT_SCALE }, () => drawEveryToy(pen)));
  for (const mark of marks) keep(PIECES.mark(mark), () => sprites.alone(mark));
  for (const kind of RIDE_KINDS) {
    // A square ride has one shadow, and any other has one for each axis.
    const isSquare = RIDE_SIZES[kind].width === RIDE_SIZES[kind].length;
    for (const dirs of isSquare ? [DIRECTIONS] : AXES) trimShadow(pictures, kind, dirs);
  }
  return pictures;
}

/** Blending is the slowest part of a card, so a shadow loses the pixels that its toy covers whichever way it faces. */
function trimShadow(pictures: Pictures, kind: RideKind, dirs: readonly Direction[]): void {
  const drawn = (layer: DepotLayer): Drawn[] =>
    marksOf((pen) => {
      for (const dir of dirs) {
        for (const rail of [false, true]) {
          const look = { kind, dir, rail, livery: 'mystery', lock: 0 } as const;
          pen.within({ scale: DEPOT_SCALE }, () => drawDepotLayer(pen, look, layer));
        }
      }
    })
      .map(PIECES.mark)
      .map(({ name, coloring }) => present(pictures.get(name)?.get(coloring)));
  const toys = drawn('toy');
  const { pixels, width, x: left, y: top } = present(drawn('shadow')[0]);
  for (let at = 0; at < pixels.length / 4; at++) {
    const [x, y] = [left + (at % width), top + Math.floor(at / width)];
    const covers = (toy: Drawn): boolean =>
      x >= toy.x &&
      x < toy.x + toy.width &&
      (toy.pixels[4 * ((y - toy.y) * toy.width + x - toy.x) + 3] ?? 0) >= NEARLY_OPAQUE;
    if (toys.every(covers)) pixels.fill(0, 4 * at, 4 * at + 4);
  }
}

function drawEveryToy(pen: Pen): void {
  for (const kind of OBSTACLE_KINDS) pen.stamp([kind]);
  for (const kind of RIDE_KINDS) {
    for (const livery of [...COLORS, 'mystery'] as const) {
      for (const dir of DIRECTIONS)
        for (const rail of [false, true]) drawDepotRide(pen, { kind, dir, livery, rail, lock: 0 });
    }
    for (let lock = 1; lock <= LIMITS.rides; lock++)
      drawDepotRide(pen, { kind, dir: 'up', livery: 'mystery', rail: false, lock });
  }
}
