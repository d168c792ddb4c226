import type { Point } from '../../../../../art/projection.ts';
import { riseAt } from '../../../../../art/toy-plan.ts';
import { slideRange } from '../../../../../engine/park/depot.ts';
import { footprint, isHorizontal } from '../../../../../engine/park/geometry.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import type { Box, Gesture } from '../view.ts';
import { boxOfArea, centreOf, distanceTo, type Layout, toUnits } from './layout.ts';
import type { Scene } from './scene.ts';

/** A tap this close to something, in CSS pixels, means it. */
const REACH = 14;
/** What counts as a chevron, in units. It laps over its ride's edge, since a slide can be taken back and a send cannot. */
const CHEVRON = { over: 4, beyond: 19, across: 32 };

/** Something that can be tapped, and where it is, in units. */
export interface TapTarget {
  readonly tap: Gesture;
  readonly box: Box;
}

/** What a tap on a point in CSS pixels means: what is drawn on top there, or else the nearest thing within reach. */
export function targetAt(scene: Scene, point: Point, maySlide: boolean): TapTarget | undefined {
  const { state, layout } = scene;
  const at = toUnits(layout, point);
  const chevrons = maySlide ? chevronsOf(state, layout) : [];
  const onTop = chevrons.find(({ box }) => distanceTo(box, at) === 0) ?? rideRisingTo(state, layout, at);
  if (onTop) return onTop;

  let nearest: TapTarget | undefined;
  let least = REACH / layout.scale;
  for (const target of [...chevrons, ...ridesAndBayOf(scene)]) {
    const distance = distanceTo(target.box, at);
    if (distance < least) [nearest, least] = [target, distance];
  }
  return nearest;
}

function ridesAndBayOf({ state, actors, boxOf }: Scene): TapTarget[] {
  const onRide = (ride: string, where: 'depot' | 'bay'): TapTarget[] => {
    const box = boxOf(ride);
    return box ? [{ box, tap: { type: 'tap', ride, where } }] : [];
  };
  const closedBay = actors.bays.find(({ access }) => access === 'offered')?.box(false);
  return [
    ...state.depot.flatMap(({ id }) => onRide(id, 'depot')),
    ...state.bays.flatMap((ride) => (ride ? onRide(ride.id, 'bay') : [])),
    ...(closedBay ? [{ box: closedBay, tap: { type: 'tap-closed-bay' } as const }] : []),
  ];
}

/** A rail ride has a chevron on each side where it has room, which slides it by one cell. */
function chevronsOf(state: ParkState, layout: Layout): TapTarget[] {
  const scale = layout.depotScale;
  const [length, breadth] = [(CHEVRON.over + CHEVRON.beyond) * scale, CHEVRON.across * scale];
  return state.depot.flatMap((ride) => {
    const own = boxOfArea(layout, footprint(ride));
    const { x, y } = centreOf(own);
    const isAcross = isHorizontal(ride.dir);
    const edge = (isAcross ? own.width : own.height) / 2 - CHEVRON.over * scale;
    const ways = Object.values(slideRange(state, ride)).filter(Boolean).map(Math.sign);
    return ways.map((distance): TapTarget => {
      const from = distance > 0 ? edge : -edge - length;
      return {
        tap: { type: 'slide', ride: ride.id, distance },
        box: isAcross
          ? { x: x + from, y: y - breadth / 2, width: length, height: breadth }
          : { x: x - breadth / 2, y: y + from, width: breadth, height: length },
      };
    });
  });
}

/** The ride whose toy rises above its own cells to cover this point, and so hides what stands behind it. */
function rideRisingTo(state: ParkState, layout: Layout, { x, y }: Point): TapTarget | undefined {
  for (const ride of state.depot) {
    const box = boxOfArea(layout, footprint(ride));
    const rise = riseAt(ride.kind, ride.dir, (x - centreOf(box).x) / layout.depotScale) * layout.depotScale;
    if (x > box.x && x < box.x + box.width && y <= box.y && y > box.y - rise)
      return { box, tap: { type: 'tap', ride: ride.id, where: 'depot' } };
  }
  return undefined;
}
