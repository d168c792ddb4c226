import { cycle, lerp, scatter } from '../../../../art/math.ts';
import { type Point, TURN } from '../../../../art/projection.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { easeOut, easeOutBack } from '../../../gfx/easing.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import { lettering, outline, oval, polygon, within } from '../../../play/action/brush.ts';

interface Effect {
  readonly startMs: number;
  readonly lengthMs: number;
  /** `t` runs from 0 to 1. */
  draw(context: Context, t: number): void;
}

export interface Burst {
  readonly count: number;
  readonly colors: readonly [string, ...string[]];
  readonly reach: number;
  readonly size: number;
  /** Shards are outlined, fall, and last longer than sparks. */
  readonly shards?: boolean;
}

const SHARD = [
  { x: -1, y: -0.7 },
  { x: 1.2, y: -0.3 },
  { x: -0.1, y: 1 },
];
const SPARK = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
  const radius = corner % 2 === 0 ? 1.3 : 0.45;
  return { x: Math.cos((corner * TURN) / 8) * radius, y: Math.sin((corner * TURN) / 8) * radius };
});

/** Sparks, shards, rings and words. With reduced motion only the words are left, and they stand still. */
export class Effects {
  private effects: Effect[] = [];
  private clockMs = 0;
  private bursts = 0;

  burst(at: Point, { count, colors, reach, size, shards }: Burst): void {
    if (reducedMotion.peek()) return;
    const seed = this.bursts++;
    this.add(shards ? 1100 : 520, (context, t) => {
      for (let index = 0; index < count; index++) {
        const angle = ((index + scatter(seed, index)) / count) * TURN;
        const out = reach * lerp(0.4, 1, scatter(seed, index, 1)) * easeOut(t);
        const x = at.x + Math.cos(angle) * out;
        const y = at.y + Math.sin(angle) * out + (shards ? 520 * t * t - 300 * t : 0);
        const scale = size * lerp(0.6, 1.2, scatter(seed, index, 2)) * (1 - t ** 3);
        within(context, { x, y, scale, rotation: angle + t * (shards ? 9 : 2) }, () => {
          polygon(context, shards ? SHARD : SPARK, cycle(colors, index));
          if (shards) outline(context, 0.2);
        });
      }
    });
  }

  ring({ x, y }: Point, radius: number, color: string): void {
    if (reducedMotion.peek()) return;
    this.add(260 + radius, (context, t) => {
      oval(context, x, y, radius * easeOut(t), 'transparent');
      within(context, { alpha: 1 - t }, () => outline(context, (radius / 11) * (1 - t) + 1, color));
    });
  }

  word(text: string, at: Point, size: number, color: string): void {
    this.add(800, (context, t) => {
      const moving = { y: at.y - 50 * easeOut(t), scale: easeOutBack(Math.min(1, t * 5)) };
      const placing = { ...at, ...(!reducedMotion.peek() && moving), alpha: (1 - t) * 4 };
      within(context, placing, () => lettering(context, text, { x: 0, y: 0 }, size, color));
    });
  }

  draw(context: Context, elapsedMs: number): void {
    this.clockMs += elapsedMs;
    this.effects = this.effects.filter(({ startMs, lengthMs }) => this.clockMs < startMs + lengthMs);
    for (const { draw, startMs, lengthMs } of this.effects)
      draw(context, (this.clockMs - startMs) / lengthMs);
  }

  private add(lengthMs: number, draw: Effect['draw']): void {
    this.effects.push({ startMs: this.clockMs, lengthMs, draw });
  }
}
