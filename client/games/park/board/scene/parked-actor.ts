import { drawBayRide, drawCountSign } from '../../../../../art/figures/bay-ride.ts';
import { LIVERY_TONES } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import type { Point } from '../../../../../art/projection.ts';
import { type Color, RIDE_SIZES } from '../../../../../engine/park/pieces.ts';
import type { ParkedRide } from '../../../../../engine/park/state.ts';
import { arc, easeInOut, easeOutBack, wobble } from '../../../../gfx/easing.ts';
import { Polyline } from '../../../../gfx/polyline.ts';
import { type Script, wait } from '../../../../gfx/timeline.ts';
import type { Cue } from '../view.ts';
import type { Actor, SceneContext } from './context.ts';
import { routeAway } from './roads.ts';
import type { BaySite } from './site-plan.ts';

/** How a full ride is sent off: plainly, or with one of the two bigger moments. */
export type SendOff = { readonly type: 'depart' } | Extract<Cue, { type: 'filled-at-once' | 'chain' }>;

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
  private speed = 0;
  /** From 0 to 1, how far the rays of a bigger moment have spread behind it. */
  private glory = 0;
  private hop = 0;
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
  get seatsCentre(): Point {
    return { x: this.at.x, y: this.at.y - 30 };
  }

  private get seats(): number {
    return RIDE_SIZES[this.ride.kind].seats;
  }

  unfold(): void {
    this.scene.cue({ type: 'park' });
    this.scene.groundEffects.dust(this.site, 14, 62);
    this.scene.decorate(380, (t) => {
      this.unfolded = 0.3 + 0.7 * easeOutBack(t);
      this.squash = 0.14 * wobble(t, 2);
    });
  }

  seat(look: number): void {
    this.riders.push(look);
    this.scene.cue({ type: 'board', seat: this.riders.length, seats: this.seats });
    this.scene.decorate(170, (t) => {
      this.squash = 0.045 * arc(t);
      this.signSwell = 0.2 * arc(t);
    });
  }

  repaint(color: Color): void {
    this.color = color;
    this.scene.cue({ type: 'paint' });
    this.scene.effects.sparkle(this.seatsCentre, 58, LIVERY_TONES[color].base);
    this.scene.decorate(420, (t) => {
      this.squash = 0.16 * wobble(t, 3);
    });
  }

  *runTurn(sendOff: SendOff): Script {
    const grand = sendOff.type !== 'depart';
    this.scene.cue(sendOff);
    this.scene.effects.confetti(this.seatsCentre);
    if (grand)
      this.scene.effects.starburst(
        this.seatsCentre,
        this.color,
        sendOff.type === 'chain' ? sendOff.length : 1,
      );
    // Under reduced motion the ride does not turn, but it stays full for a moment so that it is seen.
    if (this.scene.reducedMotion) yield* wait(250);
    const from = this.turns;
    yield* this.scene.motion(820, (t) => {
      this.turns = from + easeInOut(t) * (grand ? 2 : 1);
      this.glory = grand ? Math.min(1, 2 * arc(t)) : 0;
      this.hop = grand ? 13 * arc(Math.min(1, t * 2.5)) : 0;
      this.speed = Math.min(1, 0.25 + 1.6 * arc(t));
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
    const { riders, speed, color, unfolded, facing } = this;
    const placing = {
      x: this.at.x,
      y: this.at.y - this.hop,
      scale: 1 - 0.38 * this.departure + 0.1 * this.glory,
      stretchX: 1 + this.squash,
      stretchY: 1 - this.squash,
    };
    const turns = this.turns + this.scene.idle.ms / IDLE_TURN_MS;
    pen.stamp(['rays'], { ...this.seatsCentre, scale: 2.2 * this.glory, rotation: turns, alpha: this.glory });
    pen.within(placing, () =>
      drawBayRide(pen, { kind: this.ride.kind, color, facing, unfolded }, { riders, turns, speed }),
    );
  }

  /** Drawn after all else on the ground, so that no ride or guest ever covers it. */
  drawSign(pen: Pen): void {
    if (this.freeSeats === 0) return;
    const scale = this.unfolded + this.signSwell;
    drawCountSign(pen, this.color, this.freeSeats, { x: this.site.x, y: this.site.y + 17, scale });
  }
}
