import { clamp, wrap } from '../../../../../art/math.ts';
import { type Point, TURN } from '../../../../../art/projection.ts';
import { present } from '../../../../../engine/core/result.ts';
import { countGuests, type Group } from '../../../../../engine/park/queue.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { approach, arc } from '../../../../gfx/easing.ts';
import { between, distanceBetween } from '../../../../gfx/polyline.ts';
import { type Script, until } from '../../../../gfx/timeline.ts';
import { VISIBLE_GROUPS } from '../view.ts';
import type { SceneContext } from './context.ts';
import { GroupActor } from './group-actor.ts';
import type { ParkedActor } from './parked-actor.ts';
import { layOutQueue, type QueuePlace, widthOfGroup } from './queue-layout.ts';
import { PLAZA, PLAZA_WALK, QUEUE_COUNT, QUEUE_WALK } from './site-plan.ts';

const GATE_ANGLE = -TURN / 4;
const STROLL_RADIANS_PER_MS = 0.00026;
const SIDE_SPREAD = 0.1;
/** More guests than this are drawn smaller, so that a large plaza is not a heap. */
const ROOMY_PLAZA = 7;

/** Every guest who is not yet seated: in the queue, circling the plaza, or walking to a ride. */
export class Crowd {
  queue: GroupActor[] = [];
  /** The longest-waiting first. */
  plaza: GroupActor[] = [];
  /** Where those who are out of sight are counted. */
  readonly countAt = QUEUE_COUNT;
  private readonly boarding = new Set<GroupActor>();

  private readonly plazaScale: number;

  constructor(
    private readonly scene: SceneContext,
    { board, plaza, queue }: ParkState,
  ) {
    this.plazaScale = Math.min(1, Math.sqrt(ROOMY_PLAZA / board.plaza));
    this.replace(plaza, queue);
    this.arrange();
  }

  get actors(): GroupActor[] {
    return [...this.queue.slice(0, VISIBLE_GROUPS), ...this.plaza, ...this.boarding];
  }

  get guestsInPlaza(): number {
    return countGuests(this.plaza.map(({ group }) => group));
  }

  get guestsOutOfSight(): number {
    return countGuests(this.queue.slice(VISIBLE_GROUPS).map(({ group }) => group));
  }

  /** Takes over the engine's groups. A group that paint has split off starts beside the one before it. */
  replace(plaza: readonly Group[], queue: readonly Group[]): void {
    const known = new Map([...this.plaza, ...this.queue].map((actor) => [actor.group.id, actor]));
    let before: GroupActor | undefined;
    const actorOf = (group: Group): GroupActor => {
      const actor = known.get(group.id) ?? new GroupActor(this.scene, group);
      if (before && !known.has(group.id)) {
        Object.assign(actor, {
          at: before.at,
          distance: before.distance,
          angle: before.angle,
          alpha: before.alpha,
        });
      }
      actor.group = group;
      before = actor;
      return actor;
    };
    this.plaza = plaza.map(actorOf);
    this.queue = queue.map(actorOf);
  }

  admit(): void {
    const actor = present(this.queue.shift(), 'a group to admit');
    actor.alpha = 1;
    this.plaza.push(actor);
  }

  /** Walks a group from the plaza onto its ride. */
  *board(id: number, ride: ParkedActor): Script {
    const actor = present(
      this.plaza.find(({ group }) => group.id === id),
      `group ${id} in the plaza`,
    );
    this.plaza = this.plaza.filter((other) => other !== actor);
    this.boarding.add(actor);
    yield* until(() => actor.angle !== undefined || this.scene.reducedMotion);

    const [from, to] = [actor.at, { x: ride.seatsCentre.x, y: ride.seatsCentre.y + 26 }];
    yield* this.scene.motion(180 + distanceBetween(from, to) * 1.5, (t) => {
      const leap = Math.max(0, (t - 0.6) / 0.4);
      actor.walkTo(between(from, to, t));
      actor.hop = 20 * arc(leap) + 16 * leap;
      actor.scale = this.plazaScale - 0.25 * leap;
    });
    this.boarding.delete(actor);
    for (let index = 0; index < actor.group.size; index++) {
      ride.seat(actor.look + index);
      this.scene.effects.balloon({ x: ride.seatsCentre.x, y: ride.seatsCentre.y - 14 }, actor.group.color);
    }
  }

  tick(ms: number): void {
    if (this.scene.reducedMotion) {
      this.arrange();
      return;
    }
    for (const [actor, place] of this.queuePlaces()) {
      const distance = approach(actor.distance, place.distance, ms, 130);
      actor.distance = Math.abs(distance - place.distance) < 0.4 ? place.distance : distance;
      actor.scale = approach(actor.scale, place.scale, ms, 130);
      actor.alpha = Math.min(1, actor.alpha + ms / 200);
      actor.walkTo(QUEUE_WALK.at(actor.distance));
    }
    for (const actor of [...this.plaza, ...this.boarding]) {
      if (actor.angle !== undefined) continue;
      actor.scale = approach(actor.scale, this.plazaScale, ms, 60);
      actor.distance -= ms * (0.3 + actor.distance / 420);
      actor.walkTo(QUEUE_WALK.at(actor.distance));
      if (actor.distance <= 0) actor.angle = GATE_ANGLE;
    }
    this.circle(ms * this.scene.idle.pace);
  }

  /** Stands everyone where they belong, at once. */
  private arrange(): void {
    for (const actor of this.queue) Object.assign(actor, { distance: QUEUE_WALK.length, alpha: 0 });
    for (const [actor, { distance, scale }] of this.queuePlaces()) {
      Object.assign(actor, { distance, scale, alpha: 1, at: QUEUE_WALK.at(distance) });
    }
    for (const [index, actor] of this.plaza.entries()) {
      actor.angle = GATE_ANGLE - ((index + 0.5) / this.plaza.length) * TURN;
      actor.at = onWalk(actor, actor.angle);
      actor.scale = this.plazaScale;
    }
  }

  private queuePlaces(): [GroupActor, QueuePlace][] {
    const visible = this.queue.slice(0, VISIBLE_GROUPS);
    return layOutQueue(visible.map(({ group }) => group.size)).map((place, index) => [
      present(visible[index]),
      place,
    ]);
  }

  /** All stroll one way; those with more room ahead than behind hurry, which spreads them evenly. */
  private circle(ms: number): void {
    const ring = this.plaza
      .flatMap((actor) => (actor.angle === undefined ? [] : [{ actor, angle: wrap(actor.angle, TURN) }]))
      .sort((a, b) => a.angle - b.angle);
    const gaps = ring.map(({ actor, angle }, index) => {
      const ahead = ring[index + 1] ?? present(ring[0]);
      const widths =
        (widthOfGroup(actor.group.size) + widthOfGroup(ahead.actor.group.size)) / 2 / PLAZA_WALK.radiusX;
      return ahead.angle - angle + (index === ring.length - 1 ? TURN : 0) - widths;
    });
    for (const [index, { actor, angle }] of ring.entries()) {
      const hurry = (present(gaps[index]) - present(gaps.at(index - 1))) / 330;
      actor.angle = angle + ms * clamp(STROLL_RADIANS_PER_MS + hurry, STROLL_RADIANS_PER_MS / 2, 0.007);
      actor.walkTo(onWalk(actor, actor.angle));
    }
  }
}

/**
 * A wide group walks a narrower ring, so that its outer guest stays on the plaza. All spread out down its sides, where
 * a balloon would otherwise cover the guest behind.
 */
function onWalk({ group }: GroupActor, even: number): Point {
  const angle = even + SIDE_SPREAD * Math.sin(2 * even);
  const radiusX = PLAZA_WALK.radiusX - (widthOfGroup(group.size) - widthOfGroup(1)) * 0.4;
  return { x: PLAZA.x + Math.cos(angle) * radiusX, y: PLAZA.y + Math.sin(angle) * PLAZA_WALK.radiusY };
}
