// Places the runners, the spears and the stone for one moment of a round.
import { clamp, lerp, times } from '../../../../art/math.ts';
import { surfaceAt } from '../../../../engine/chunkey/field.ts';
import { SPEAR_TRAITS, STONE_TRAITS } from '../../../../engine/chunkey/gear.ts';
import { type Match, powerAfter, rollerOf } from '../../../../engine/chunkey/match.ts';
import { SIDES, type Side } from '../../../../engine/chunkey/setup.ts';
import type { ThrownSpear } from '../../../../engine/chunkey/spear.ts';
import { bumpAt } from '../../../../engine/chunkey/stone.ts';
import { runnerM, STEPS_PER_S, windowS } from '../../../../engine/chunkey/tuning.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { arc, easeOut, wobble } from '../../../gfx/easing.ts';
import { glow, oval, within } from '../../../play/action/brush.ts';
import { INWARDS, SHADOW, SIDE_COLORS } from './colors.ts';
import { drawSpear, drawStone, HELD_ANGLE, PLANTED_ANGLE, STONE_RADIUS } from './gear.ts';
import { drawRunner, type Pose } from './runner.ts';
import type { View } from './view.ts';

/** A match between two of its steps. */
export interface Moment {
  readonly match: Match;
  readonly blend: number;
  /** Since the roll. It runs on while the verdict is shown. */
  readonly roundS: number;
  readonly stoneM: number;
  /** When each spear was last struck by the stone. */
  readonly struckS: readonly (number | undefined)[];
}

const LANE_M = 1.35;
/** How quickly a runner pulls up, per second. */
const BRAKING = 4;

export function drawActors(context: Context, view: View, moment: Moment): void {
  const { spears, spearKinds } = moment.match.round;
  const actors = [{ alongM: moment.stoneM - 0.01, draw: () => placeStone(context, view, moment) }];
  for (const side of SIDES) {
    const { alongM, pose } = runnerAt(moment, side);
    const spot = view.at(alongM, -INWARDS[side] * LANE_M);
    actors.push({
      alongM,
      draw: () =>
        within(context, spot, () =>
          drawRunner(context, pose, INWARDS[side], SIDE_COLORS[side], spearKinds[side]),
        ),
    });
    const spear = spears[side];
    if (!('atM' in spear)) continue;
    const draw = (): void => placeSpear(context, view, moment, spear, side);
    actors.push({ alongM: spear.state === 'flying' ? -Infinity : spear.atM, draw });
  }
  for (const { draw } of actors.sort((a, b) => b.alongM - a.alongM)) draw();
}

function runnerAt({ match, roundS, blend }: Moment, side: Side): { alongM: number; pose: Pose } {
  const { round, phase, phaseSteps, verdict } = match;
  const hold = match.holds[side];
  const { tuning } = round;
  const spear = round.spears[side];
  const plan = round.luck.plans[side];
  const stopS = 'thrownS' in spear ? spear.thrownS : windowS(tuning);
  const sinceS = Math.max(0, roundS - stopS);
  const pace = Math.exp(-BRAKING * sinceS);
  const ranS = Math.min(roundS, stopS) + (1 - pace) / BRAKING;

  const windUp = plan
    ? Math.min(1, phaseSteps / STEPS_PER_S)
    : hold
      ? 0.4 + 0.6 * powerAfter(hold.steps + blend, tuning)
      : 0.15;
  const aiming = plan ? clamp(1 - (plan.throwS - roundS) * 2, 0, 1) : Math.min(1, (hold?.steps ?? 0) / 10);
  const crouch = phase === 'ready' ? windUp : Math.max(0, 0.8 - roundS * 3);
  const pose = {
    gait: ranS * tuning.runSpeed * 2.6 + side * 2,
    stride: pace * Math.min(1, roundS * 5),
    crouch: rollerOf(match) === side ? crouch : 0,
    draw: 'thrownS' in spear ? -pace : phase === 'running' ? aiming : 0,
    cheer: verdict?.winner === side ? Math.min(1, phaseSteps / 15) : 0,
    hasSpear: !('thrownS' in spear),
  };
  return { alongM: runnerM(tuning, ranS), pose };
}

function placeStone(context: Context, view: View, { match, stoneM }: Moment): void {
  const { stone, luck, lie, stoneKind } = match.round;
  const briskness = Math.min(1, stone.speed / 8);
  for (const puff of times(8, (index) => Math.floor(stoneM * 2) / 2 - index / 2)) {
    const age = (stoneM - puff) / 4;
    const isMud = surfaceAt(lie, puff) === 'mud';
    const alpha = puff < 1 ? 0 : briskness * (1 - age) * (isMud ? 0.9 : 0.4);
    within(context, { ...view.at(puff, Math.sin(puff * 9) * age * 0.12), alpha }, () =>
      oval(context, 0, -age * 0.2, 0.1 + age * 0.24, isMud ? '#74483E' : '#FFE2B8'),
    );
  }
  // Rough ground makes it skip, which tells a watchful player that it is being slowed.
  const roughness = Math.max(0, bumpAt(luck.ground, stoneM)) * STONE_TRAITS[stoneKind].skips;
  const hop = Math.abs(Math.sin(stoneM * 2.4)) * roughness * briskness * 1.3;
  within(context, view.at(stoneM), () => {
    glow(context, 0, -STONE_RADIUS, 1, '#FFF0C0');
    oval(context, 0.1, 0.05, [0.34, 0.12], SHADOW);
    within(context, { y: -hop }, () => drawStone(context, stoneKind, stoneM * 1.6));
  });
}

function placeSpear(
  context: Context,
  view: View,
  { match, roundS, struckS }: Moment,
  spear: ThrownSpear,
  side: Side,
): void {
  const flown = clamp((roundS - spear.thrownS) / (spear.landsS - spear.thrownS), 0, 1);
  const kind = match.round.spearKinds[side];
  const peak = (0.8 + Math.abs(spear.atM - spear.fromM) * 0.08) * SPEAR_TRAITS[kind].flight;
  const height = lerp(2.6, 0, flown) + arc(flown) * peak;
  const sinceS = roundS - (struckS[side] ?? spear.landsS);
  const quiver = wobble(clamp(sinceS / 0.6, 0, 1), 7) * 0.14;
  const fallen = easeOut(clamp(sinceS / 0.35, 0, 1));
  const rotation =
    spear.state === 'toppled'
      ? lerp(PLANTED_ANGLE, 0.06, fallen)
      : lerp(HELD_ANGLE, PLANTED_ANGLE, flown) + quiver;

  within(context, view.at(lerp(spear.fromM, spear.atM, flown), -INWARDS[side] * 0.8 * (1 - flown)), () => {
    oval(context, 0, 0.02, [0.2, 0.07], SHADOW);
    const dust = clamp(sinceS / 0.5, 0, 1);
    for (const x of sinceS > 0 ? [-1, -0.3, 0.4, 1] : []) {
      within(context, { alpha: (1 - dust) * 0.7 }, () =>
        oval(context, x * easeOut(dust) * 0.5, -dust * 0.2, 0.08 + dust * 0.2, '#FFE2B8'),
      );
    }
    context.scale(INWARDS[side], 1);
    within(context, { y: -height, rotation }, () => drawSpear(context, kind, SIDE_COLORS[side]));
  });
}
