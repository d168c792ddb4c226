// Each attraction of the player's own park, about the middle of its foot and some 100 across, at a time in seconds.
import type { Attraction } from '../../engine/park/attractions.ts';
import { COLORS, type Color, type RideKind } from '../../engine/park/pieces.ts';
import { FAIR_HEADINGS } from '../dimensions.ts';
import { clamp, cycle, scatter, times, wrap } from '../math.ts';
import { GOLD, LIVERY_TONES } from '../palette.ts';
import type { Art, Pen } from '../pen.ts';
import { nearestStep, TURN, UPRIGHT } from '../projection.ts';
import { drawGroup, standingGroup } from './group.ts';
import { drawRider } from './guest.ts';
import { drawAround, drawOpenRide, type Orbiter, orbit } from './open-ride.ts';

export type Figure = (pen: Pen, seconds: number) => void;

const EVERY_SEAT = times(14, (seat) => seat);

export const fullRide =
  (kind: RideKind, livery: Color, turnsASecond: number): Figure =>
  (pen, seconds) =>
    pen.within({ livery }, () =>
      drawOpenRide(pen, kind, { riders: EVERY_SEAT, turns: seconds * turnsASecond, speed: 0.6 }),
    );

/** Something to look at, with a guest who has come to do so. */
const sight =
  (art: Art, scale: number, color: Color, x: number): Figure =>
  (pen, seconds) => {
    pen.stamp(art, { scale, detail: scale });
    const hop = Math.max(0, Math.sin(seconds * 5 + x)) * 2;
    pen.within({ x, y: 14 - hop, scale: 0.7 }, () => drawGroup(pen, standingGroup(color, 1, Math.abs(x))));
  };

/** The way that something on a ring is going. */
const headingAt = (angle: number): number => nearestStep(angle + TURN / 4, FAIR_HEADINGS);

const bumperCars: Figure = (pen, seconds) => {
  pen.stamp(['bumperRink'], { livery: 'T' });
  for (const { index, angle, x, y } of orbit(4, 26, 26, seconds * 0.16)) {
    const swerve = 1 + 0.16 * Math.sin(seconds * 2.3 + index * 2);
    pen.within({ x: x * swerve, y: y * swerve - 2, livery: cycle(COLORS, index) }, () => {
      pen.stamp(['bumperCar', headingAt(angle)]);
      drawRider(pen, index, true, { y: -8, scale: 0.85 });
    });
  }
};

const swings: Figure = (pen, seconds) => {
  const drawSwing = ({ index, x, y }: Orbiter): void => {
    const [top, seat] = [
      { x: x * 0.55, y: y * 0.55 - 56 },
      { x, y: y - 25 },
    ];
    const [across, down] = [seat.x - top.x, seat.y - top.y];
    const chain = {
      stretchX: 0.4,
      stretchY: Math.hypot(across, down) / 16,
      rotation: -Math.atan2(across, down),
    };
    pen.stamp(['bar'], { x: top.x + across / 2, y: top.y + down / 2, ...chain });
    pen.within({ ...seat, rotation: -x / 110, livery: cycle(COLORS, index) }, () => {
      pen.stamp(['swingSeat']);
      drawRider(pen, index, true, { y: -1, scale: 0.8 });
    });
  };
  drawAround(orbit(7, 41, 36, seconds * 0.2), drawSwing, () => pen.stamp(['swingTower'], { livery: 'O' }));
};

const pond: Figure = (pen, seconds) => {
  pen.stamp(['paving', 50, '#F5DFA8'], { stretchY: 1.2 });
  pen.stamp(['paving', 44, '#6FD0F0'], { y: -1, stretchY: 1.2 });
  pen.stamp(['reeds'], { x: -36, y: -8 });
  const drift = Math.sin(seconds * 0.5);
  pen.within({ x: 6 + drift * 12, y: -2, rotation: Math.sin(seconds * 2) * 0.05, livery: 'Y' }, () => {
    pen.stamp(['sailboat'], { scale: 1.25, detail: 1.25 });
    drawRider(pen, 2, false, { x: -10, y: -6, scale: 0.8 });
  });
  pen.stamp(['duck'], { x: -18 - drift * 6, y: 12, scale: 0.8 });
};

const farm: Figure = (pen, seconds) => {
  pen.stamp(['windmill'], { y: -6, scale: 1.3, detail: 1.3 });
  for (const [index, x] of [-24, 8].entries())
    pen.stamp(['sheep'], { x, y: 10 + index * 6 - Math.max(0, Math.sin(seconds * 4 + index * 2)) * 3 });
  pen.within({ x: 30, y: 16, scale: 0.7 }, () => drawGroup(pen, standingGroup('K', 1, 3)));
};

const dropTower: Figure = (pen, seconds) => {
  // A slow climb, a wait at the top, and a quick fall.
  const part = wrap(seconds + 2, 6);
  const height = part < 4.5 ? clamp(part / 3.5, 0, 1) : 1 - clamp((part - 4.5) / 0.6, 0, 1) ** 2;
  pen.within({ livery: 'P' }, () => {
    pen.stamp(['dropTower']);
    pen.within({ y: -10 - height * 66 }, () => {
      for (const seat of [0, 1, 2])
        drawRider(pen, seat + 3, part > 3.5, { x: (seat - 1) * 12, y: -2, scale: 0.85 });
      pen.stamp(['dropBench'], { y: 2 });
    });
  });
};

const rockets: Figure = (pen, seconds) => {
  const drawRocket = ({ index, angle, x, y }: Orbiter): void =>
    pen.within({ x, y: y - 24 - 7 * Math.sin(angle * 2 + index), livery: cycle(COLORS, index) }, () => {
      pen.stamp(['rocket', headingAt(angle)]);
      drawRider(pen, index + 1, true, { y: -4, scale: 0.8 });
    });
  drawAround(orbit(3, 31, 31, seconds * 0.18), drawRocket, () =>
    pen.stamp(['rocketPlanet'], { livery: 'P' }),
  );
};

const flying =
  (art: Art, livery: Color, seats: number): Figure =>
  (pen, seconds) =>
    pen.within(
      { x: Math.sin(seconds * 0.3 + seats) * 14, y: Math.sin(seconds * 0.9 + seats) * 5, livery },
      () => {
        pen.stamp(art);
        for (let seat = 0; seat < seats; seat++)
          drawRider(pen, seat + seats, true, { x: (seat - (seats - 1) / 2) * 10.5, y: -7, scale: 0.8 });
      },
    );

const BURST_S = 2.4;

/** `count` bursts that take turns, each in a new place within `spread` of the origin. */
export function drawFireworks(pen: Pen, seconds: number, count: number, spread: number): void {
  for (let burst = 0; burst < count; burst++) {
    const time = seconds / BURST_S + (burst + 0.4) / count;
    const [round, age] = [Math.floor(time), wrap(time, 1)];
    const { base, light } = LIVERY_TONES[cycle(COLORS, round * 3 + burst)];
    const x = ((burst + scatter(round, burst)) / count - 0.5) * 2 * spread;
    const y = (scatter(round, burst, 1) - 0.5) * 60 + 14 * age ** 2;
    const reach = 46 * (1 - (1 - age) ** 4);
    pen.within({ x, y, alpha: clamp(3 * (1 - age), 0, 1) }, () => {
      pen.stamp(['glow', light], { scale: 3, alpha: 0.7 * (1 - age) ** 3 });
      for (let spark = 0; spark < 24; spark++) {
        const [angle, isOuter] = [(spark / 24) * TURN, spark % 2 === 0];
        const far = isOuter ? reach : reach * 0.58;
        const at = { x: far * Math.cos(angle), y: far * Math.sin(angle) };
        pen.stamp(['glow', base], { ...at, scale: 0.45, alpha: 0.8 });
        pen.stamp(['sparkle', isOuter ? light : GOLD], {
          ...at,
          scale: isOuter ? 0.9 : 0.65,
          rotation: angle,
        });
      }
    });
  }
}

/** One carriage of the train, of which 0 is the engine, going the way of `angle` round a ring. */
export function drawCarriage(pen: Pen, index: number, angle: number, seconds: number): void {
  pen.within({ livery: cycle(COLORS, index) }, () => {
    pen.stamp([index === 0 ? 'trainEngine' : 'trainCar', headingAt(angle)]);
    if (index > 0) drawRider(pen, index, true, { y: -11 * UPRIGHT.z, scale: 0.9 });
    else {
      const age = wrap(seconds * 1.3, 1);
      pen.stamp(['puff'], { x: -9 * Math.sin(angle), y: -26 - age * 16, scale: 0.6 + age, alpha: 1 - age });
    }
  });
}

/** The train is not among these, since it runs round all the others. */
export const FIGURES: Readonly<Record<Exclude<Attraction, 'train'>, Figure>> = {
  teacups: fullRide('teacup', 'K', 0.12),
  balloons: sight(['balloonCart'], 1.1, 'R', 24),
  carousel: fullRide('carousel', 'P', 0.09),
  fountain: (pen) => pen.stamp(['fountain'], { scale: 1.15, detail: 1.15, stretchY: 0.85 }),
  viking: fullRide('viking', 'G', 0.16),
  bigTop: sight(['tent', '#F4504F'], 1.55, 'B', -20),
  bumperCars,
  ferris: fullRide('ferris', 'R', 0.05),
  pond,
  swings,
  coaster: fullRide('coaster', 'B', 0.2),
  farm,
  castle: (pen) => pen.stamp(['castle', '#5B8CF0'], { scale: 1.4, detail: 1.4 }),
  dropTower,
  lighthouse: (pen, seconds) => {
    pen.stamp(['lighthouse'], { scale: 1.3, detail: 1.3 });
    pen.stamp(['glow', '#FFF3B0'], { y: -52, scale: 1.3, alpha: 0.45 + 0.45 * Math.sin(seconds * 2.5) });
  },
  hotAirBalloon: flying(['hotAirBalloon'], 'K', 2),
  rockets,
  airship: flying(['airship'], 'T', 3),
  fireworks: (pen, seconds) => drawFireworks(pen, seconds, 3, 130),
};
