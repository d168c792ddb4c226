import type { RideKind } from '../../engine/park/pieces.ts';
import { CAROUSEL, COASTER, coasterCircuit, SWING, TEACUPS, WHEEL } from '../dimensions.ts';
import { times, wrap } from '../math.ts';
import type { Pen } from '../pen.ts';
import { nearestStep, type Point, project, TURN, UPRIGHT } from '../projection.ts';
import { drawRider } from './guest.ts';

export interface RideMotion {
  /** The looks of those aboard, seat by seat. */
  readonly riders: readonly number[];
  /** How many turns the ride has made. While it is loading, this grows slowly. */
  readonly turns: number;
  /** From 0 while loading to 1 at full speed. */
  readonly speed: number;
}

export const AT_REST: RideMotion = { riders: [], turns: 0, speed: 0 };

function drawSeat(
  pen: Pen,
  { riders, speed }: RideMotion,
  seat: number,
  { x, y }: Point,
  scale: number,
): void {
  const look = riders[seat];
  if (look !== undefined) drawRider(pen, look, speed > 0.2, { x, y, scale });
}

export interface Orbiter extends Point {
  readonly index: number;
  readonly angle: number;
}

/** Places evenly round a level ring, from back to front. The first starts at the front. */
export function orbit(count: number, radius: number, depth: number, turns: number): Orbiter[] {
  return times(count, (index) => {
    const angle = (0.25 + turns + index / count) * TURN;
    return { index, angle, ...project([radius * Math.cos(angle), depth * Math.sin(angle), 0], UPRIGHT) };
  }).sort((a, b) => a.y - b.y);
}

/** Draws what is behind the middle of a ring, then the middle, then what is in front. */
export function drawAround(
  ring: readonly Orbiter[],
  drawOne: (one: Orbiter) => void,
  drawMiddle: () => void,
): void {
  for (const one of ring) if (one.y < 0) drawOne(one);
  drawMiddle();
  for (const one of ring) if (one.y >= 0) drawOne(one);
}

function drawTeacups(pen: Pen, motion: RideMotion): void {
  pen.stamp(['teacupFloor']);
  const drawCup = ({ index, angle, x, y }: Orbiter): void => {
    pen.stamp(['teacupSeat', nearestStep(angle * 2, TEACUPS.headings)], { x, y: y - 3 });
    drawSeat(pen, motion, index, { x, y: y - 14.5 }, 0.95);
  };
  const ring = orbit(TEACUPS.cups, TEACUPS.ring, TEACUPS.ring, motion.turns);
  drawAround(ring, drawCup, () => pen.stamp(['teapot'], { y: -3 }));
}

function drawViking(pen: Pen, motion: RideMotion): void {
  pen.stamp(['vikingFrame'], { y: 7 });
  const rotation = Math.sin(motion.turns * TURN * 2) * (0.07 + 0.42 * motion.speed);
  pen.within({ y: 6 - SWING.pivot * UPRIGHT.z, rotation }, () => {
    pen.stamp(['vikingShip']);
    for (let seat = 0; seat < 7; seat++) {
      const place = seat - 3;
      drawSeat(
        pen,
        motion,
        seat,
        { x: place * 9.2 - 2, y: (SWING.drop - 13) * UPRIGHT.z + 2.6 - place ** 2 * 0.36 },
        0.8,
      );
    }
  });
}

function drawCoaster(pen: Pen, motion: RideMotion): void {
  pen.stamp(['coasterTrack']);
  const cars = times(COASTER.cars, (index) => {
    const t = wrap(0.56 + motion.turns - index * 0.07, 1);
    return { index, t, at: coasterCircuit(t) };
  }).sort((a, b) => a.at[1] - b.at[1]);
  for (const { index, t, at } of cars) {
    const { x, y } = project(at, UPRIGHT);
    pen.stamp(['coasterCar', nearestStep(t * TURN, COASTER.steps)], { x, y });
    drawSeat(pen, motion, index * 2, { x: x - 3, y: y - 9.5 }, 0.66);
    drawSeat(pen, motion, index * 2 + 1, { x: x + 3, y: y - 7.5 }, 0.66);
  }
}

function drawCarousel(pen: Pen, motion: RideMotion): void {
  pen.stamp(['carouselFloor']);
  const drawHorse = ({ index, angle, x, y }: Orbiter): void => {
    const top = y - 3 - (1 + Math.sin(angle * 3)) * 1.2;
    pen.stamp(['carouselHorse', nearestStep(angle + TURN / 4, CAROUSEL.horseHeadings)], { x, y: top });
    drawSeat(pen, motion, index * 2 + 1, { x: x + 4, y: top - 14.5 }, 0.7);
    drawSeat(pen, motion, index * 2, { x: x - 3, y: top - 13.5 }, 0.7);
  };
  const ring = orbit(CAROUSEL.horses, CAROUSEL.ring, CAROUSEL.ring * 0.72, motion.turns + 0.1);
  drawAround(ring, drawHorse, () => pen.stamp(['carouselColumn']));
  pen.stamp(['carouselCanopy', nearestStep(motion.turns * TURN * 8, CAROUSEL.canopySteps)]);
}

function drawFerris(pen: Pen, motion: RideMotion): void {
  pen.stamp(['ferrisStand']);
  pen.within({ y: -WHEEL.hub }, () => {
    const rotation = (motion.turns - 0.25) * TURN;
    pen.stamp(['ferrisWheel'], { rotation });
    for (let index = 0; index < WHEEL.gondolas; index++) {
      const angle = rotation + (index / WHEEL.gondolas) * TURN;
      const [x, y] = [WHEEL.radius * Math.cos(angle), WHEEL.radius * Math.sin(angle)];
      pen.stamp(['ferrisGondola'], { x, y });
      drawSeat(pen, motion, index * 2, { x: x - 3.8, y: y + 5.6 }, 0.64);
      drawSeat(pen, motion, index * 2 + 1, { x: x + 3.8, y: y + 5.6 }, 0.64);
    }
  });
}

const DRAW: Readonly<Record<RideKind, (pen: Pen, motion: RideMotion) => void>> = {
  teacup: drawTeacups,
  viking: drawViking,
  coaster: drawCoaster,
  carousel: drawCarousel,
  ferris: drawFerris,
};

/** An unfolded ride with its riders, about the middle of its foot, in the enclosing livery. */
export function drawOpenRide(pen: Pen, kind: RideKind, motion: RideMotion): void {
  DRAW[kind](pen, motion);
}
