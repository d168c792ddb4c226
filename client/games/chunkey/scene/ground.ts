import { cycle, lerp, scatter, times } from '../../../../art/math.ts';
import type { Field } from '../../../../engine/chunkey/roster.ts';
import { FIELD_M } from '../../../../engine/chunkey/tuning.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { type Fill, fade, glow, lettering, line, oval, polygon, within } from '../../../play/action/brush.ts';
import { CHALK, FIELD_COLORS, RIM, SHADE, SHADOW } from './colors.ts';
import type { View } from './view.ts';
import { drawStreamer } from './wind.ts';

/** From the stone's track to the edge of the field. */
export const HALF_WIDTH_M = 3.4;
const MARK_EVERY_M = 10;
const PEBBLES = times(260, (index) => ({
  alongM: lerp(-8, FIELD_M, scatter(index, 1)),
  sideM: (scatter(index, 2) * 2 - 1) * (HALF_WIDTH_M - 0.15),
  size: 0.015 + scatter(index, 3) * 0.025,
}));
const TUFTS = times(300, (index) => ({
  alongM: lerp(-8, FIELD_M + 10, scatter(index, 4)),
  sideM: (HALF_WIDTH_M + 0.2 + scatter(index, 5) ** 2 * 17) * (index % 2 === 0 ? 1 : -1),
}));
/** From far to near, in small groups. */
const ONLOOKERS = times(64, (index) => ({
  alongM: FIELD_M - Math.floor(index / 8) * 6.2 - scatter(index, 6) * 4.4,
  sideM: (HALF_WIDTH_M + 0.8 + scatter(index, 7) * 2.2) * (index % 2 === 0 ? 1 : -1),
  size: scatter(index, 8) < 0.2 ? 0.6 : 0.85 + scatter(index, 9) * 0.15,
  wrap: cycle(['#3A1D44', '#57284A', '#2E1C48', '#6B3548'], index >> 1),
})).sort((a, b) => b.alongM - a.alongM);

/** The stretch of ground between two distances. */
export function band(
  context: Context,
  view: View,
  [fromM, toM]: readonly [number, number],
  fill: Fill,
  halfM = HALF_WIDTH_M,
): void {
  polygon(
    context,
    [view.at(fromM, -halfM), view.at(fromM, halfM), view.at(toM, halfM), view.at(toM, -halfM)],
    fill,
  );
}

export function across(context: Context, view: View, alongM: number, width: number, color: string): void {
  line(context, [view.at(alongM, -HALF_WIDTH_M), view.at(alongM, HALF_WIDTH_M)], width, color);
}

export function drawGround(context: Context, view: View, field: Field): void {
  const { horizonY, viewport } = view;
  const nearM = view.alongM(viewport.height);
  const light = (...colors: string[]) => fade(context, horizonY, viewport.height, ...colors);
  band(context, view, [nearM, 400], light('#8A4A6C', '#5B3358', '#46294E'), HALF_WIDTH_M + 0.16);
  band(context, view, [nearM, FIELD_M], light(...FIELD_COLORS[field]));
  band(context, view, [nearM, FIELD_M], '#FFE2B01C', 0.45);

  context.beginPath();
  for (const { alongM, sideM, size } of field === 'clay' ? [] : PEBBLES) {
    const spot = view.at(alongM, sideM);
    if (view.isInSight(spot))
      context.roundRect(spot.x, spot.y, size * spot.scale * 3, size * spot.scale * 1.3, 3);
  }
  context.fillStyle = '#5A2A4A38';
  context.fill();
  context.beginPath();
  for (const { alongM, sideM } of TUFTS) {
    const spot = view.at(alongM, sideM);
    for (const blade of view.isInSight(spot) ? [-0.07, 0, 0.07] : []) {
      context.moveTo(spot.x + (blade - 0.025) * spot.scale, spot.y);
      context.lineTo(spot.x + blade * 2.2 * spot.scale, spot.y - (blade === 0 ? 0.3 : 0.2) * spot.scale);
      context.lineTo(spot.x + (blade + 0.025) * spot.scale, spot.y);
    }
  }
  context.fillStyle = '#B0687048';
  context.fill();
}

export function drawFoulLine(context: Context, view: View, lineM: number): void {
  within(context, { alpha: view.at(lineM).alpha }, () =>
    across(context, view, lineM, view.at(lineM).scale * 0.11, CHALK),
  );
}

export function drawDistances(context: Context, view: View): void {
  for (let alongM = MARK_EVERY_M; alongM < FIELD_M; alongM += MARK_EVERY_M) {
    const { x, y, scale, alpha } = view.at(alongM, HALF_WIDTH_M - 0.1);
    within(context, { alpha }, () => {
      across(context, view, alongM, 1, '#FFF1DA50');
      context.font = `${Math.max(11, scale * 0.42)}px Jua, sans-serif`;
      context.textAlign = 'right';
      context.textBaseline = 'bottom';
      context.fillStyle = '#4A2048';
      context.fillText(`${alongM} m`, Math.min(x, view.viewport.width - 6), y - 1);
    });
  }
}

/** `cheer` is from 0 to 1. */
export function drawOnlookers(context: Context, view: View, clockS: number, cheer: number): void {
  for (const [index, { alongM, sideM, size, wrap }] of ONLOOKERS.entries()) {
    const spot = view.at(alongM, sideM);
    if (!view.isInSight(spot)) continue;
    const raised = index % 3 === 0 ? 0 : cheer * (0.85 + 0.15 * Math.sin(clockS * 9 + index));
    within(context, { ...spot, scale: spot.scale * size }, () => drawOnlooker(context, wrap, raised));
  }
}

export function drawTorches(context: Context, view: View, wind: number, clockS: number): void {
  for (let alongM = FIELD_M - 4; alongM > 0; alongM -= MARK_EVERY_M) {
    for (const side of [-1, 1]) {
      const spot = view.at(alongM, side * (HALF_WIDTH_M + 0.25));
      if (!view.isInSight(spot)) continue;
      const flicker = clockS * 11 + alongM * side;
      within(context, spot, () => {
        drawTorch(context, flicker);
        if (wind !== 0) drawStreamer(context, wind, side, flicker);
      });
    }
  }
}

function drawOnlooker(context: Context, wrap: string, raised: number): void {
  oval(context, 0.12, 0.08, [0.36, 0.11], '#1A103050');
  for (const side of [-1, 1]) {
    line(
      context,
      [
        { x: side * 0.08, y: -0.7 },
        { x: side * 0.1, y: 0 },
      ],
      0.13,
      SHADE,
    );
    const elbow = { x: side * lerp(0.26, 0.36, raised), y: lerp(-1, -1.45, raised) };
    line(
      context,
      [
        { x: side * 0.17, y: -1.26 },
        elbow,
        { x: side * lerp(0.23, 0.36, raised), y: lerp(-0.78, -1.78, raised) },
      ],
      0.1,
      SHADE,
    );
  }
  context.beginPath();
  context.roundRect(-0.21, -1.35, 0.42, 0.9, [0.16, 0.16, 0.03, 0.03]);
  context.fillStyle = wrap;
  context.fill();
  oval(context, -0.02, -1.53, 0.14, RIM);
  oval(context, 0, -1.51, [0.145, 0.155], SHADE);
}

function drawTorch(context: Context, flicker: number): void {
  const flame = 1 + 0.1 * Math.sin(flicker) + 0.06 * Math.sin(flicker * 2.3);
  oval(context, 0, 0, [0.16, 0.06], SHADOW);
  line(
    context,
    [
      { x: 0, y: 0 },
      { x: 0, y: -1.1 },
    ],
    0.07,
    SHADE,
  );
  glow(context, 0, -1.25, 0.85 * flame, '#FF9A40');
  oval(context, 0, -1.1 - 0.17 * flame, [0.095, 0.19 * flame], '#FFB04A');
  oval(context, 0, -1.2, [0.055, 0.1], '#FFF3C8');
}

/** A word or figure on the ground, kept on the screen. */
export function label(context: Context, view: View, text: string, x: number, y: number, color: string): void {
  const size = Math.min(26, Math.max(17, view.viewport.height / 38));
  const margin = text.length * size * 0.3 + 6;
  lettering(
    context,
    text,
    { x: Math.min(view.viewport.width - margin, Math.max(margin, x)), y },
    size,
    color,
  );
}
