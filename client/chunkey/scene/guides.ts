// What is laid over the field for the player: the power, the aim, a first lesson, and the measuring.
import { lerp } from '../../../art/math.ts';
import { GOLD, NAVY } from '../../../art/palette.ts';
import { powerAfter } from '../../../engine/chunkey/match.ts';
import { SIDES } from '../../../engine/chunkey/round.ts';
import { FIELD_M, runnerM, START_M } from '../../../engine/chunkey/tuning.ts';
import { drawHand, fade, line, outline, oval, polygon, within } from '../../arcade/action/brush.ts';
import type { Context } from '../../gfx/canvas.ts';
import { easeOut } from '../../gfx/easing.ts';
import { formatLength, t } from '../strings.ts';
import type { Moment } from './actors.ts';
import { CHALK, INWARDS, SIDE_COLORS } from './dusk.ts';
import { across, band, HALF_WIDTH_M, label } from './ground.ts';
import type { View } from './view.ts';

export function drawPower(context: Context, view: View, { match: { hold, round }, blend }: Moment): void {
  const power = hold ? powerAfter(hold.steps + blend, round.tuning) : 0;
  const { x, y, scale } = view.at(START_M);
  const [width, bottom, length] = [Math.max(16, scale * 0.5), y - scale * 1.1, scale * 4];
  const gauge = (share: number, fill: string | CanvasGradient): void => {
    context.beginPath();
    context.roundRect(
      x - width / 2,
      bottom - lerp(width, length, share),
      width,
      lerp(width, length, share),
      width,
    );
    context.fillStyle = fill;
    context.fill();
  };
  gauge(1, `${NAVY}A0`);
  outline(context, 9, NAVY);
  outline(context, 4, CHALK);
  gauge(power, fade(context, bottom - length, bottom, '#F2574F', GOLD, SIDE_COLORS[0]));
}

/** A line right across the field, so that a finger never hides it. Its band is the spear's likely error. */
export function drawAim(
  context: Context,
  view: View,
  { match: { round }, roundS }: Moment,
  aimM: number,
): void {
  const errorM = (Math.abs(aimM - runnerM(round.tuning, roundS)) * round.tuning.spearErrorPercent) / 100;
  const [color] = SIDE_COLORS;
  band(context, view, [aimM - errorM, aimM + errorM], `${color}60`);
  across(context, view, aimM, 5, NAVY);
  across(context, view, aimM, 2.5, color);
  for (const side of [-1, 1]) {
    const { x, y } = view.at(aimM, side * HALF_WIDTH_M);
    polygon(
      context,
      [
        { x, y },
        { x: x + side * 16, y: y - 9 },
        { x: x + side * 16, y: y + 9 },
      ],
      color,
    );
    outline(context, 2.5);
  }
  const { x, y } = view.at(aimM, -HALF_WIDTH_M);
  label(context, view, `${Math.round(aimM)} m`, x - 44, y, color);
}

/** For a newcomer: the stretch in which the stone should stop, by the least and the most friction. */
export function drawLesson(context: Context, view: View, { match, stoneM }: Moment, clockS: number): void {
  const { stone, tuning } = match.round;
  const stopM = (sign: number): number => {
    const friction = tuning.friction * (1 + (sign * tuning.frictionPercent) / 100);
    return Math.min(FIELD_M, stoneM + stone.speed ** 2 / (2 * friction));
  };
  band(context, view, [stopM(1), stopM(-1)], '#FFFFFF58');
  context.setLineDash([6, 6]);
  outline(context, 2, '#FFFFFF');
  context.setLineDash([]);
  label(context, view, t().aboutHere, view.at(0).x, view.at(stopM(-1)).y - 16, CHALK);
  if (!match.hold) drawPress(context, view.at(stopM(0), 1), clockS);
}

/** A hand that presses, holds and lets go. */
export function drawPress(context: Context, { x, y }: { x: number; y: number }, clockS: number): void {
  const beat = (clockS % 1.4) / 1.4;
  const isDown = beat < 0.7;
  if (isDown) oval(context, x, y, 8 + easeOut(beat / 0.7) * 16, '#FFFFFF70');
  drawHand(context, { x, y: y + (isDown ? 0 : 8), scale: isDown ? 1 : 1.12 });
}

/** The circle within which a spear scores double. It lies under the stone. */
export function drawCloseRing(context: Context, view: View, { match: { round }, stoneM }: Moment): void {
  const { x, y } = view.at(stoneM);
  const radius = view.at(stoneM - round.tuning.closeCm / 100).y - y;
  oval(context, x, y, [radius * 2.2, radius], `${GOLD}58`);
  outline(context, 2, '#FFE9A0');
}

export function drawMeasures(context: Context, view: View, { match, stoneM }: Moment): void {
  const grown = easeOut(Math.min(1, match.phaseSteps / 24));
  const stone = view.at(stoneM);
  for (const side of SIDES) {
    const spear = match.round.spears[side];
    if (!('atM' in spear)) continue;
    const x = stone.x - INWARDS[side] * stone.scale * 0.85;
    const y = lerp(stone.y, view.at(spear.atM).y, grown);
    const tick = x + INWARDS[side] * 9;
    const bracket = [
      { x: tick, y: stone.y },
      { x, y: stone.y },
      { x, y },
      { x: tick, y },
    ];
    line(context, bracket, 7, NAVY);
    line(context, bracket, 3.5, SIDE_COLORS[side]);
    const gapM = Math.abs(spear.atM - stoneM);
    const color = match.verdict?.winner === side ? GOLD : CHALK;
    within(context, { alpha: grown }, () =>
      label(context, view, formatLength(gapM), x - INWARDS[side] * 52, (stone.y + y) / 2 + 8, color),
    );
  }
}
