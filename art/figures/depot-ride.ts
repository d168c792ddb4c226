import { isHorizontal } from '../../engine/park/geometry.ts';
import { type Direction, RIDE_SIZES, type RideKind } from '../../engine/park/pieces.ts';
import { TOY_HEADINGS } from '../dimensions.ts';
import { type Livery, NAVY, WHITE } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { drawNumber } from '../pen.ts';
import { CELL_HEIGHT, CELL_WIDTH, GROUND, project } from '../projection.ts';
import { planOf, type ToyPlan } from '../toy-plan.ts';

export interface DepotLook {
  readonly kind: RideKind;
  readonly dir: Direction;
  readonly livery: Livery;
  readonly rail: boolean;
  /** Departures until it unlocks; 0 for no lock. */
  readonly lock: number;
}

export const QUARTERS: Readonly<Record<Direction, number>> = { right: 0, down: 1, left: 2, up: 3 };

/** How far a toy may rise above its cells on the screen. It never reaches past their other three sides. */
export const OVERHANG = 10;

/** A depot is drawn a layer at a time, so that no shadow falls on a toy and no toy hides a sign. */
export const LAYERS = ['shadow', 'toy', 'signs'] as const;
export type DepotLayer = (typeof LAYERS)[number];

/** The size of a ride's cells on the screen. */
export function sizeOf({ kind, dir }: Pick<DepotLook, 'kind' | 'dir'>): { width: number; height: number } {
  const { width, length } = RIDE_SIZES[kind];
  const [cols, rows] = isHorizontal(dir) ? [length, width] : [width, length];
  return { width: cols * CELL_WIDTH, height: rows * CELL_HEIGHT };
}

function headingOf(dir: Direction): number {
  return (QUARTERS[dir] * TOY_HEADINGS) / 4;
}

/** One layer of a ride, about the middle of its cells. */
export function drawDepotLayer(pen: Pen, look: DepotLook, layer: DepotLayer, lockScale = 1): void {
  const { kind, dir, livery, rail, lock } = look;
  if (layer === 'shadow') {
    const { width, height } = sizeOf(look);
    pen.stamp(['toyShadow', width, Math.round(height)], { detail: 0.5 });
  } else if (layer === 'toy') {
    pen.stamp(['toy', kind, headingOf(dir), rail], { livery });
  } else {
    const plan = planOf(kind, headingOf(dir), rail);
    pen.stamp(['arrow', livery, QUARTERS[dir]], project(plan.roof, GROUND));
    drawFace(pen, kind, livery, plan);
    if (lock === 0) return;
    pen.within({ ...project(plan.lock, GROUND), scale: lockScale * (kind === 'teacup' ? 0.8 : 1) }, () => {
      if (kind !== 'teacup') pen.stamp(['chain'], { y: 3 });
      pen.stamp(['padlock']);
      drawNumber(pen, lock, WHITE, { y: 2.4, scale: lock > 9 ? 0.95 : 1.15 });
    });
  }
}

/** A ride that stands alone. */
export function drawDepotRide(pen: Pen, look: DepotLook): void {
  for (const layer of LAYERS) drawDepotLayer(pen, look, layer);
}

/** Prints a ride's shape and seats on its white face. */
export function drawFace(pen: Pen, kind: RideKind, livery: Livery, { face }: ToyPlan): void {
  const { seats } = RIDE_SIZES[kind];
  pen.within(project(face, GROUND), () => {
    pen.stamp(['shape', livery], { x: seats > 9 ? -9.4 : -6, scale: 0.96 });
    drawNumber(pen, seats, NAVY, seats > 9 ? { x: 8.6, stretchY: 1.15 } : { x: 8.6, scale: 1.15 });
  });
}
