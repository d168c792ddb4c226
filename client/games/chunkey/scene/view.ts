import { clamp, lerp } from '../../../../art/math.ts';
import type { Point } from '../../../../art/projection.ts';
import { FIELD_M } from '../../../../engine/chunkey/tuning.ts';
import type { Viewport } from '../../../play/action/scene.ts';

/** The stretch of the field that fills the screen. */
export interface Shot {
  readonly fromM: number;
  readonly toM: number;
}

export const WHOLE_FIELD: Shot = { fromM: -1, toM: FIELD_M };

/** A place on the screen, with the size that a metre of something standing there has. */
export interface Spot extends Point {
  readonly scale: number;
  /** Things fade as they sink into the horizon, and as the camera passes them. */
  readonly alpha: number;
}

/** With a higher value, distances stay in proportion further down the field before they shrink towards the horizon. */
const BEND = 6;
const SHOT_END = 1.05;
const FAR_SIZE = 0.36;

export function horizonOf({ height }: Viewport): number {
  return Math.round(height * (height < 480 ? 0.27 : 0.31));
}

/**
 * Looks down the field. True perspective would squeeze the far half, where the stone stops, into a few pixels. So
 * sizes shrink with distance, but a metre along the field stays nearly the same length, for judging and aiming.
 */
export class View {
  readonly horizonY: number;
  readonly nearY: number;
  private readonly nearScale: number;
  private readonly widening: number;

  constructor(
    readonly viewport: Viewport,
    readonly shot: Shot,
  ) {
    this.horizonY = horizonOf(viewport);
    this.nearY = viewport.height - clamp(viewport.height * 0.11, 40, 96);
    const zoom = ((WHOLE_FIELD.toM - WHOLE_FIELD.fromM) / (shot.toM - shot.fromM)) ** 0.36;
    this.nearScale = Math.min((this.nearY - this.horizonY) / 10.5, viewport.width / 8.5) * zoom;
    this.widening = clamp((1.1 * viewport.width) / viewport.height, 1, 2.2);
  }

  /** `sideM` is to the right of the stone's track. */
  at(alongM: number, sideM = 0): Spot {
    const t = ((alongM - this.shot.fromM) / (this.shot.toM - this.shot.fromM)) * SHOT_END;
    const depth = t < 0 ? t : t / (1 + t ** BEND) ** (1 / BEND);
    const scale = this.nearScale * lerp(1, FAR_SIZE, depth);
    const x = this.viewport.width / 2 + sideM * scale * this.widening;
    const y = lerp(this.nearY, this.horizonY, depth);
    const alpha = clamp(Math.min((0.965 - depth) * 22, 1 + (this.viewport.height - y) / scale), 0, 1);
    return { x, y, scale, alpha };
  }

  /** How far along the field a height on the screen is. */
  alongM(y: number): number {
    const depth = Math.min(0.99, (this.nearY - y) / (this.nearY - this.horizonY));
    const t = depth < 0 ? depth : depth / (1 - depth ** BEND) ** (1 / BEND);
    return lerp(this.shot.fromM, this.shot.toM, t / SHOT_END);
  }

  isInSight({ x, scale, alpha }: Spot): boolean {
    const { width } = this.viewport;
    return alpha > 0 && Math.abs(x - width / 2) < width / 2 + scale * 2;
  }
}
