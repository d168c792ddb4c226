// What is laid over the field for the player: the power, the aim, a first lesson, and the measuring.
import { lerp } from '../../../../art/math.ts';
import { GOLD, NAVY } from '../../../../art/palette.ts';
import { SPEAR_TRAITS } from '../../../../engine/chunkey/gear.ts';
import { powerAfter } from '../../../../engine/chunkey/match.ts';
import { SIDES, type Side } from '../../../../engine/chunkey/setup.ts';
import { stopOf } from '../../../../engine/chunkey/sight.ts';
import { landingOf } from '../../../../engine/chunkey/spear.ts';
import { FIELD_M, runnerM, START_M } from '../../../../engine/chunkey/tuning.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { easeOut } from '../../../gfx/easing.ts';
import {
  drawHand,
  fade,
  lettering,
  line,
  outline,
  oval,
  polygon,
  within,
} from '../../../play/action/brush.ts';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { isForTwo } from '../task.ts';
import { formatLength } from '../words.ts';
import type { Moment } from './actors.ts';
import { CHALK, INWARDS, SIDE_COLORS } from './colors.ts';
import { band, HALF_WIDTH_M, label } from './ground.ts';
import type { View } from './view.ts';

export function drawPower(
  context: Context,
  view: View,
  { match: { holds, round }, blend }: Moment,
  side: Side,
): void {
  const hold = holds[side];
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

/** How far left and right a side's guides go: right across, or over its own half when two play. */
function laneOf({ match }: Moment, side: Side): readonly number[] {
  const outerM = -INWARDS[side] * HALF_WIDTH_M;
  return [outerM, isForTwo(match.standing) ? 0 : -outerM];
}

/** When two play, each one's half is edged in their colour. */
export function drawHalves(context: Context, view: View): void {
  for (const side of SIDES) {
    const edge = [view.alongM(view.viewport.height), FIELD_M].map((alongM) =>
      view.at(alongM, -INWARDS[side] * HALF_WIDTH_M),
    );
    line(context, edge, 3, SIDE_COLORS[side]);
  }
}

/** A line, so that a finger never hides it. The band is where the spear is likely to land, given reach and wind. */
export function drawAim(context: Context, view: View, moment: Moment, side: Side, aimM: number): void {
  const { tuning, spearKinds, lie } = moment.match.round;
  const aim = { kind: spearKinds[side], fromM: runnerM(tuning, moment.roundS), aimM, wind: lie.wind };
  const { atM, spreadM } = landingOf(aim, tuning);
  const [color, lane] = [SIDE_COLORS[side], laneOf(moment, side)];
  const acrossAt = (alongM: number) => lane.map((sideM) => view.at(alongM, sideM));
  polygon(context, [...acrossAt(atM - spreadM), ...acrossAt(atM + spreadM).reverse()], `${color}70`);
  line(context, acrossAt(aimM), 5, NAVY);
  line(context, acrossAt(aimM), 2.5, color);
  for (const sideM of lane.filter((each) => each !== 0)) {
    const { x, y } = view.at(aimM, sideM);
    const baseX = x + Math.sign(sideM) * 16;
    polygon(
      context,
      [
        { x, y },
        { x: baseX, y: y - 9 },
        { x: baseX, y: y + 9 },
      ],
      color,
    );
    outline(context, 2.5);
  }
  const { x, y } = view.at(aimM, -INWARDS[side] * HALF_WIDTH_M);
  label(context, view, `${Math.round(aimM)} m`, x - INWARDS[side] * 44, y, color);
}

/** Shades the ground that a spear cannot reach from where its runner is. */
export function drawReach(context: Context, view: View, moment: Moment, side: Side): void {
  const { tuning, spearKinds } = moment.match.round;
  const reachM = runnerM(tuning, moment.roundS) + SPEAR_TRAITS[spearKinds[side]].reachM;
  if (reachM >= FIELD_M) return;
  const acrossAt = (alongM: number) => laneOf(moment, side).map((sideM) => view.at(alongM, sideM));
  polygon(context, [...acrossAt(reachM), ...acrossAt(FIELD_M).reverse()], `${NAVY}38`);
  context.setLineDash([5, 6]);
  line(context, acrossAt(reachM), 2.5, SIDE_COLORS[side]);
  context.setLineDash([]);
  const { x, y } = view.at(
    reachM,
    (isForTwo(moment.match.standing) ? -INWARDS[side] : 1) * HALF_WIDTH_M * 0.5,
  );
  lettering(context, t().reach, { x, y: y - 10 }, 14, CHALK);
}

/** For a newcomer: the stretch in which the stone should stop, by the least and the most friction. */
export function drawLesson(context: Context, view: View, { match, stoneM }: Moment, clockS: number): void {
  const { stone, tuning } = match.round;
  const stopM = (sign: number): number => {
    const friction = tuning.friction * (1 + (sign * tuning.frictionPercent) / 100);
    return Math.min(FIELD_M, stopOf(match.round, { atM: stoneM, speed: stone.speed }, friction));
  };
  band(context, view, [stopM(1), stopM(-1)], '#FFFFFF58');
  context.setLineDash([6, 6]);
  outline(context, 2, '#FFFFFF');
  context.setLineDash([]);
  label(context, view, t().aboutHere, view.at(0).x, view.at(stopM(-1)).y - 16, CHALK);
  if (!match.holds.some(Boolean)) drawPress(context, view.at(stopM(0), 1), clockS);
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
