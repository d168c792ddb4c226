import { WHITE } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import { drawNumber } from '../../../../../art/pen.ts';
import { GROUND } from '../../../../../art/projection.ts';
import type { Box } from '../view.ts';
import type { Actor, SceneContext } from './context.ts';
import type { ParkedActor } from './parked-actor.ts';
import { BAY, type BaySite, siteOf } from './site-plan.ts';
import type { Trip } from './trip.ts';

/** `offered` is closed, with the sign of the booster that opens it. */
export type Access = 'open' | 'offered' | 'closed';

/** The markings on the ground of an open bay. */
export function drawBayMarkings(pen: Pen, index: number, alpha = 1): void {
  const { x, y } = siteOf(index);
  pen.within({ x, y: y - 1, alpha }, () => {
    pen.stamp(['bayOutline', BAY.width - 10, BAY.height - 8]);
    drawNumber(pen, index + 1, WHITE, { scale: 2, stretchY: GROUND.y, detail: 2, alpha: 0.8 });
  });
}

/** One bay as it is shown. The engine may be ahead: several rides can be on their way to it, in turn. */
export class Bay implements Actor {
  parked: ParkedActor | undefined;
  private readonly expected: Trip[] = [];
  /** 1 while it is closed, and 0 once the barrier has gone. */
  barrier: number;

  constructor(
    private readonly scene: SceneContext,
    readonly site: BaySite,
    public access: Access,
  ) {
    this.barrier = access === 'open' ? 0 : 1;
  }

  get depth(): number {
    return this.site.y;
  }

  /** What a tap on it may hit: its ground, and the ride that stands up from it. */
  box(withRide: boolean): Box {
    const rise = withRide ? 42 : 0;
    return {
      x: this.site.x - BAY.width / 2,
      y: this.site.y - BAY.height / 2 - rise,
      width: BAY.width,
      height: BAY.height + 6 + rise,
    };
  }

  expect(trip: Trip): void {
    this.expected.push(trip);
  }

  ridesAheadOf(trip: Trip): number {
    return this.expected.indexOf(trip);
  }

  admits(trip: Trip): boolean {
    return !this.parked && this.expected[0] === trip;
  }

  receive(parked: ParkedActor): void {
    this.expected.shift();
    this.parked = parked;
    parked.unfold();
  }

  open(): void {
    this.access = 'open';
    this.scene.cue({ type: 'bay' });
    this.scene.effects.sparkle(this.site, 56);
    this.scene.decorate(320, (t) => {
      this.barrier = 1 - t;
    });
  }

  draw(pen: Pen): void {
    if (this.barrier === 0) return;
    pen.within({ x: this.site.x, y: this.site.y + 10 - 30 * (1 - this.barrier), alpha: this.barrier }, () => {
      pen.stamp(['barrier']);
      if (this.access !== 'offered') return;
      pen.stamp(['plate', 21, 21, '#2FBF5B', WHITE], { y: -11 });
      drawNumber(pen, '+', WHITE, { y: -11, scale: 1.3 });
    });
  }
}
