// The park that a player's stars have built, on the home screen's island.
import { ATTRACTIONS, type Attraction } from '../../engine/park/attractions.ts';
import { COLORS } from '../../engine/park/pieces.ts';
import { clamp, cycle, lerp, scatter, times } from '../math.ts';
import { LIVERY_TONES } from '../palette.ts';
import type { Drawing, Pen } from '../pen.ts';
import { TURN, UPRIGHT } from '../projection.ts';
import { THEMES } from '../themes.ts';
import { drawCarriage, FIGURES } from './attractions.ts';
import { drawLawn, drawPieces, gatePiece, ISLAND, type Piece } from './diorama.ts';
import { drawGroup, standingGroup } from './group.ts';

/** Where each stands and how large, in the finished park. The first to open are nearest the middle. */
const PLOTS: Readonly<Record<Attraction, readonly [x: number, y: number, scale: number]>> = {
  teacups: [-58, 26, 0.6],
  balloons: [39, 42, 0.5],
  carousel: [62, 12, 0.6],
  fountain: [0, 8, 0.55],
  viking: [-42, -22, 0.58],
  bigTop: [30, -27, 0.58],
  bumperCars: [-104, 2, 0.56],
  ferris: [-4, -62, 0.92],
  pond: [88, 48, 0.58],
  swings: [98, -26, 0.62],
  coaster: [-78, -50, 0.72],
  farm: [-104, 50, 0.55],
  train: [-70, 88, 0.7],
  castle: [58, -68, 0.7],
  dropTower: [-134, -30, 0.64],
  lighthouse: [126, 40, 0.55],
  hotAirBalloon: [-150, -108, 0.58],
  rockets: [140, -6, 0.55],
  airship: [132, -118, 0.6],
  fireworks: [-10, -128, 0.62],
};

/** The plots on which something grows until they are built on. */
const WOODED: readonly Attraction[] = [
  'ferris',
  'pond',
  'swings',
  'coaster',
  'farm',
  'castle',
  'dropTower',
  'rockets',
];

/** Each attraction takes this long to arrive, and they come one after another. */
export const ARRIVAL_S = 2.2;
const TRACK_RADIUS = 172;
const MOST_STROLLERS = 9;

export interface OwnPark {
  /** How many attractions are open. */
  readonly open: number;
  /** How many of them stand there from the start. The rest arrive. */
  readonly built: number;
}

/** A small park is seen from closer. There is always room for the next attraction. */
function zoomFor(open: number): number {
  return open < 6 ? 1.55 : open < 11 ? 1.22 : 1;
}

export function drawOwnPark(pen: Pen, { open, built }: OwnPark, seconds: number): void {
  /** From 0 to 1 while an attraction arrives. */
  const arrivalOf = (index: number): number =>
    index < built ? 1 : (seconds - 0.3) / ARRIVAL_S - (index - built);
  const zoom = lerp(zoomFor(built), zoomFor(open), clamp(seconds * 2, 0, 1));
  const detail = zoomFor(open);
  const sized =
    (scale: number, draw: Drawing): Drawing =>
    (inner) =>
      inner.within({ scale: scale * zoom, detail: scale * detail }, () => draw(inner));

  drawLawn(pen);
  pen.stamp(['paving', 48, '#FFEFCB'], { y: 10 * zoom, scale: zoom * 0.8, stretchY: 1.35, detail: 1.25 });
  const pieces: Piece[] = [gatePiece(zoom / zoomFor(0))];
  const flourishes: Piece[] = [];

  for (const [index, attraction] of ATTRACTIONS.slice(0, open + 1).entries()) {
    const [x, y, scale] = PLOTS[attraction];
    const arrival = index < open ? arrivalOf(index) : 0;
    const pop = arrival >= 1 ? 1 : springUp(arrival * 3);
    if (attraction === 'train') {
      pen.stamp(['railway', TRACK_RADIUS], { stretchY: ISLAND.depth, alpha: arrival > 0 ? 1 : 0.3 });
      if (arrival > 0) pieces.push(...train(Math.max(0, seconds), scale, pop));
    } else {
      // What is still to come shows faintly, and stands still.
      const placing = arrival > 0 ? { scale: pop } : { alpha: 0.22 };
      const draw: Drawing = (inner) =>
        inner.within(placing, () => FIGURES[attraction](inner, arrival > 0 ? seconds : 0));
      pieces.push([x * zoom, y * zoom, sized(scale, draw)]);
    }
    if (arrival > 0 && arrival < 1) {
      pieces.push([x * zoom, y * zoom - 0.1, (inner) => drawRays(inner, arrival)]);
      flourishes.push([x * zoom, y * zoom, (inner) => drawConfetti(inner, arrival)]);
    }
  }

  for (const [index, attraction] of WOODED.entries()) {
    if (ATTRACTIONS.indexOf(attraction) <= open) continue;
    // Seen from close by, an outer plot would lie beyond the island, so its tree stands at the rim.
    const [x, y] = PLOTS[attraction];
    const out = Math.min(
      zoom,
      0.84 / Math.hypot(x / ISLAND.radius, y / (ISLAND.radius * UPRIGHT.y * ISLAND.depth)),
    );
    const art = cycle(y > 20 ? THEMES.gate.plants : THEMES.gate.trees, index);
    pieces.push([x * out, y * out, sized(0.75, (inner) => inner.stamp(art))]);
  }

  const strollers = Math.min(2 + Math.floor(open / 2), MOST_STROLLERS);
  for (let index = 0; index < strollers; index++) {
    const way = index % 3 === 2 ? -1 : 1;
    const angle = (index / strollers + scatter(index) * 0.06 + way * seconds * 0.025) * TURN;
    const pose = {
      ...standingGroup(cycle(COLORS, index), 1, index),
      facing: angle + (way * TURN) / 4,
      step: seconds * 7 + index,
      sway: Math.sin(seconds * 2 + index),
    };
    const radius = (way > 0 ? 31 : 23) * zoom;
    const [x, y] = [radius * Math.cos(angle), 11 * zoom + radius * 0.55 * Math.sin(angle)];
    pieces.push([x, y, sized(0.42, (inner) => drawGroup(inner, pose))]);
  }
  drawPieces(pen, pieces);
  drawPieces(pen, flourishes);
}

function train(seconds: number, scale: number, pop: number): Piece[] {
  return times(5, (index): Piece => {
    // Carriages keep their distance along the ground, which the island's stretch makes look deeper.
    const angle = (0.37 + seconds * 0.022) * TURN - index * 0.105;
    const [x, y] = [Math.cos(angle), Math.sin(angle) * UPRIGHT.y * ISLAND.depth];
    return [
      x * TRACK_RADIUS,
      y * TRACK_RADIUS,
      (pen) =>
        pen.within({ scale: scale * pop, detail: scale }, () => drawCarriage(pen, index, angle, seconds)),
    ];
  });
}

/** From 0 up past 1, and then to rest on it. */
function springUp(t: number): number {
  return 1 - Math.exp(-4 * t) * Math.cos(7 * t);
}

function drawRays(pen: Pen, t: number): void {
  pen.stamp(['rays'], {
    y: -24,
    scale: 2.2 * Math.min(1, t * 5),
    rotation: t * 1.5,
    alpha: Math.min(1, 4 * (1 - t)),
    detail: 2,
  });
}

function drawConfetti(pen: Pen, t: number): void {
  for (let piece = 0; piece < 36; piece++) {
    const angle = -TURN * (0.04 + 0.42 * scatter(piece));
    const far = (40 + 60 * scatter(piece, 1)) * (1 - (1 - t) ** 4);
    pen.stamp(['confetti', LIVERY_TONES[cycle(COLORS, piece)].base], {
      x: far * Math.cos(angle),
      y: -16 + far * Math.sin(angle) + 60 * t * t,
      rotation: piece + t * 9,
      alpha: Math.min(1, 5 * (1 - t)),
    });
  }
}
