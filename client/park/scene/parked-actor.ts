import { drawBayRide, drawCountSign } from '../../../art/figures/bay-ride.ts';
import { LIVERY_TONES } from '../../../art/palette.ts';
import type { Pen } from '../../../art/pen.ts';
import type { Point } from '../../../art/projection.ts';
import { type Color, RIDE_SIZES } from '../../../engine/park/pieces.ts';
import type { ParkedRide } from '../../../engine/park/state.ts';
import { arc, easeInOut, easeOutBack, wobble } from '../../gfx/easing.ts';
import { Polyline } from '../../gfx/polyline.ts';
import { type Script, wait } from '../../gfx/timeline.ts';
import type { Actor, SceneContext } from './context.ts';
import type { BaySite } from './plan.ts';
import { routeAway } from './roads.ts';

const IDLE_TURN_MS = 16_000;

/** A ride in a bay, from its unfolding until it is out of sight. */
export class ParkedActor implements Actor {
  color: Color;
  /** The looks of those aboard. */
  private readonly riders: number[];
  private at: Point;
  private unfolded = 1;
  private squash = 0;
  private signSwell = 0;
  private turns = 0;
  private thrill = 0;
  /** From 0 in the bay to 1 once it has shrunk for the road. */
  private departure = 0;
  private facing: number;

  constructor(
    private readonly scene: SceneContext,
    readonly ride: ParkedRide,
    private readonly site: BaySite,
  ) {
    this.color = ride.color;
    this.riders = Array.from({ length: this.seats - ride.freeSeats }, (_, seat) => seat);
    this.at = site;
    this.facing = site.facing;
  }

  get depth(): number {
    return this.at.y + 14;
  }

  get freeSeats(): number {
    return this.seats - this.riders.length;
  }

  /** About where the seats are. */
  get heart(): Point {
    return { x: this.at.x, y: this.at.y - 30 };
  }

  private get seats(): number {
    return RIDE_SIZES[this.ride.kind].seats;
  }

  unfold(): void {
    this.scene.cue({ type: 'park' });
    this.scene.groundEffects.dust(this.site, 14, 62);
    this.scene.flourish(380, (t) => {
      this.unfolded = 0.3 + 0.7 * easeOutBack(t);
      this.squash = 0.14 * wobble(t, 2);
    });
  }

  seat(look: number): void {
    this.riders.push(look);
    this.scene.cue({ type: 'board', seat: this.riders.length, seats: this.seats });
    this.scene.flourish(170, (t) => {
      this.squash = 0.045 * arc(t);
      this.signSwell = 0.2 * arc(t);
    });
  }

  repaint(color: Color): void {
    this.color = color;
    this.scene.cue({ type: 'paint' });
    this.scene.effects.sparkle(this.heart, 58, LIVERY_TONES[color].base);
    this.scene.flourish(420, (t) => {
      this.squash = 0.16 * wobble(t, 3);
    });
  }

  *runTurn(): Script {
    this.scene.cue({ type: 'depart' });
    this.scene.effects.confetti(this.heart);
    // With no turn to watch, the full ride still has to be seen before it goes.
    if (this.scene.reducedMotion) yield* wait(250);
    const from = this.turns;
    yield* this.scene.motion(820, (t) => {
      this.turns = from + easeInOut(t);
      this.thrill = Math.min(1, 0.25 + 1.6 * arc(t));
    });
  }

  *leave(): Script {
    const route = new Polyline(routeAway(this.scene.layout, this.site), 20);
    yield* this.scene.motion(260 + route.length * 1.5, (t) => {
      const distance = route.length * t ** 1.5;
      this.departure = Math.min(1, distance / 70);
      this.at = route.at(distance);
      this.facing = Math.sign(Math.round(Math.cos(route.headingAt(distance, 4)))) || this.facing;
    });
  }

  draw(pen: Pen): void {
    const { riders, thrill, color, unfolded, facing } = this;
    const placing = {
      x: this.at.x,
      y: this.at.y,
      scale: 1 - 0.38 * this.departure,
      stretchX: 1 + this.squash,
      stretchY: 1 - this.squash,
    };
    const turns = this.turns + this.scene.idleMs / IDLE_TURN_MS;
    pen.within(placing, () =>
      drawBayRide(pen, { kind: this.ride.kind, color, facing, unfolded }, { riders, turns, thrill }),
    );
  }

  /** Drawn after all else on the ground, so that no ride or guest ever covers it. */
  drawSign(pen: Pen): void {
    if (this.freeSeats === 0) return;
    const scale = this.unfolded + this.signSwell;
    drawCountSign(pen, this.color, this.freeSeats, { x: this.site.x, y: this.site.y + 17, scale });
  }
}
