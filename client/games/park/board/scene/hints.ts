import { drawCountSign } from '../../../../../art/figures/bay-ride.ts';
import { OVERHANG } from '../../../../../art/figures/depot-ride.ts';
import { clamp } from '../../../../../art/math.ts';
import { GOLD, NAVY, WHITE } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import { drawNumber } from '../../../../../art/pen.ts';
import { type Point, TURN } from '../../../../../art/projection.ts';
import { slideRange } from '../../../../../engine/park/depot.ts';
import { footprint, isHorizontal, slidTo } from '../../../../../engine/park/geometry.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Color } from '../../../../../engine/park/pieces.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { easeInOut, easeOutBack } from '../../../../gfx/easing.ts';
import { between } from '../../../../gfx/polyline.ts';
import { type Script, tween } from '../../../../gfx/timeline.ts';
import type { Box, Overlay } from '../view.ts';
import type { SceneContext } from './context.ts';
import { POINTER_CYCLE_MS } from './idle-clock.ts';
import { boxOfArea, centreOf } from './layout.ts';
import { QUEUE_COUNT } from './site-plan.ts';

/** What the view's owner has asked to be pointed out. It outlives a scene, which a restart or resize replaces. */
export interface Guidance {
  cursor: string | null;
  pointer: Move | null;
  blamed: string | null;
  targets: readonly string[];
  overlay?: Overlay | null;
}

const ALARM = '#FF4B5C';

/** All that is drawn over the park to point something out. */
export class Hints {
  private readonly overlays = new Set<(pen: Pen) => void>();

  constructor(private readonly scene: SceneContext) {}

  /** Flashes a red frame round what is in the way. It only fades under reduced motion. */
  flash(box: Box): void {
    this.overlay(750, (pen, t) => {
      const blink = this.scene.reducedMotion ? 1 : 0.7 + 0.3 * Math.cos(t * TURN * 2);
      this.drawFrame(pen, box, ALARM, '#FFFFFF88', blink * Math.min(1, (1 - t) * 3));
    });
  }

  showRepainted(color: Color, guests: number): void {
    this.overlay(2200, (pen, t) => {
      const scale = 1.2 * (this.scene.reducedMotion ? 1 : easeOutBack(Math.min(1, t * 7)));
      const placing = { x: QUEUE_COUNT.x - 8, y: QUEUE_COUNT.y + 36, scale, alpha: Math.min(1, (1 - t) * 6) };
      drawCountSign(pen, color, `+${guests}`, placing);
    });
  }

  /** Counts the rides of a chain, over the latest of them. */
  showChain({ x, y }: Point, length: number): void {
    this.overlay(1400, (pen, t) => {
      const pop = this.scene.reducedMotion ? 1 : easeOutBack(Math.min(1, t * 5));
      const placing = { x, y: y - 22 - 22 * pop, scale: 1.6 * pop, detail: 1.6, rotation: -0.12 };
      pen.within({ ...placing, alpha: Math.min(1, (1 - t) * 5) }, () => {
        pen.stamp(['plate', 34, 21, GOLD, WHITE]);
        drawNumber(pen, `×${length}`, NAVY, { scale: 1.15 });
      });
    });
  }

  draw(pen: Pen, state: ParkState, guidance: Guidance, boxOf: (ride: string) => Box | undefined): void {
    const pulse = 0.5 + 0.5 * Math.cos(this.scene.idle.ms / 170);
    for (const overlay of this.overlays) overlay(pen);
    for (const box of guidance.targets.map(boxOf))
      if (box) this.drawFrame(pen, box, GOLD, '#FFFFFF22', 0.55 + 0.45 * pulse);
    const blamed = guidance.blamed === null ? undefined : boxOf(guidance.blamed);
    if (blamed) this.drawFault(pen, blamed);
    const cursor = guidance.cursor === null ? undefined : boxOf(guidance.cursor);
    if (cursor) this.drawFrame(pen, cursor, WHITE, '#FFFFFF00', 1);
    if (guidance.pointer) this.drawPointer(pen, state, guidance.pointer, boxOf);
  }

  /** A red frame, with a cross that tells it from the others in greyscale. */
  drawFault(pen: Pen, box: Box): void {
    this.drawFrame(pen, box, ALARM, '#FFFFFF00', 1);
    pen.within({ x: box.x + box.width - 3, y: box.y + 3 }, () => {
      pen.stamp(['plate', 22, 22, ALARM, WHITE]);
      pen.stamp(['glyph', '+', WHITE], { scale: 1.4, rotation: TURN / 8 });
    });
  }

  /** Small arrows on the rail beside a wagon, on each side where it has room to slide. */
  drawSlideArrows(pen: Pen, state: ParkState, isResting: (ride: string) => boolean): void {
    const { layout, idle } = this.scene;
    for (const ride of state.depot) {
      if (!ride.rail || !isResting(ride.id)) continue;
      const box = boxOfArea(layout, footprint(ride));
      const centre = centreOf(box);
      const across = isHorizontal(ride.dir);
      const reach =
        (across ? box.width : box.height) / 2 + (8 + 1.5 * Math.sin(idle.ms / 260)) * layout.depotScale;
      for (const sign of Object.values(slideRange(state, ride)).map(Math.sign)) {
        if (sign === 0) continue;
        pen.stamp(['chevron'], {
          x: centre.x + (across ? sign * reach : 0),
          y: centre.y + (across ? 0 : sign * reach),
          rotation: across ? (sign < 0 ? Math.PI : 0) : (sign * TURN) / 4,
          scale: layout.depotScale,
          detail: layout.depotScale,
        });
      }
    }
  }

  private drawPointer(
    pen: Pen,
    state: ParkState,
    move: Move,
    boxOf: (ride: string) => Box | undefined,
  ): void {
    const box = move.type === 'bay' ? undefined : boxOf(move.ride);
    if (!box) return;
    const t = this.scene.reducedMotion ? 0.5 : (this.scene.idle.ms % POINTER_CYCLE_MS) / POINTER_CYCLE_MS;
    const ride = move.type === 'slide' ? state.depot.find(({ id }) => id === move.ride) : undefined;

    if (ride && move.type === 'slide') {
      const goal = boxOfArea(this.scene.layout, footprint({ ...ride, at: slidTo(ride, move.distance) }));
      const at = between(centreOf(box), centreOf(goal), easeInOut(clamp((t - 0.2) / 0.55, 0, 1)));
      this.drawFrame(pen, goal, GOLD, '#FFE98A44', 0.9);
      pen.stamp(['hand'], { ...at, rotation: -0.35, alpha: Math.min(1, t * 8, (1 - t) * 8) });
      return;
    }
    const press = Math.cos(t * TURN * 2) / 2 + 0.5;
    const { x, y } = centreOf(box);
    this.drawFrame(pen, box, GOLD, '#FFFFFF00', 0.6 + 0.4 * press);
    pen.stamp(['hand'], {
      x: x + 12 - 6 * press,
      y: y + 14 - 8 * press,
      rotation: -0.45,
      scale: 1.1 - 0.12 * press,
    });
  }

  /** A toy stands taller than its cells, so its frame does too, and keeps off the seat count. */
  drawFrame(pen: Pen, box: Box, color: string, fill: string, alpha: number): void {
    const headroom = 0.8 * OVERHANG * this.scene.layout.depotScale;
    const { x, y } = centreOf(box);
    pen.stamp(['frame', Math.round(box.width), Math.round(box.height + headroom), color, fill], {
      x,
      y: y - headroom / 2,
      alpha,
    });
  }

  private overlay(durationMs: number, draw: (pen: Pen, t: number) => void): void {
    const { overlays } = this;
    function* show(): Script {
      let progress = 0;
      const overlay = (pen: Pen): void => draw(pen, progress);
      overlays.add(overlay);
      yield* tween(durationMs, (t) => {
        progress = t;
      });
      overlays.delete(overlay);
    }
    this.scene.decorTimeline.start(show());
  }
}
