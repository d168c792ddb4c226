// How the computer throws. It is given a `Sight`, never a round, so it cannot look under the ground.
import { clamp } from '../core/fractions.ts';
import { dragAt } from './field.ts';
import { SPEAR_TRAITS } from './gear.ts';
import { frictionShown, type Sight, stopOf } from './sight.ts';
import { driftM, flightS } from './spear.ts';
import { FIELD_M, runnerM, windowS } from './tuning.ts';

/** What the computer has settled on for one round. */
export interface Plan {
  readonly power: number;
  readonly throwS: number;
  /** What it expects before it has seen the stone move. */
  readonly guessedFriction: number;
  /** From 0 to 1: how far it trusts what this roll shows over that guess. */
  readonly trustsEye: number;
  /** The share by which its eye is wrong this time. */
  readonly misjudge: number;
  /** How fast it wants the stone to be on reaching its spear. */
  readonly meetingSpeed: number;
}

const LANDING_MARGIN_S = 0.1;
/** It runs no nearer the line than this to bring its aim within reach. */
const LAST_CHANCE_S = 0.1;

/** Where it would throw now. It knows nothing of bumps, and ignores any spear in the stone's way. */
export function aimOf(sight: Sight, plan: Plan): number {
  const { stone, lie, stoneKind, ownSpear: kind } = sight;
  const fromM = runnerM(sight.tuning, sight.elapsedS);
  const seen = (frictionShown(sight, sight.roll) ?? plan.guessedFriction) * (1 + plan.misjudge);
  const friction = plan.guessedFriction + (seen - plan.guessedFriction) * plan.trustsEye;
  const stopM = stopOf(sight, stone, friction);
  const slowing = friction * dragAt(lie, stoneKind, stopM);
  // A spear can only catch a stone that has not yet passed when it lands.
  const speedAtLanding = stone.speed - slowing * (flightS(stopM - fromM, kind) + LANDING_MARGIN_S);
  const aimM = stopM - clamp(speedAtLanding, 0, plan.meetingSpeed) ** 2 / (2 * slowing);
  return aimM - driftM({ kind, fromM, aimM, wind: lie.wind });
}

/** Where it throws in this step, if it does. It runs on while its aim is on the field but out of reach. */
export function throwOf(sight: Sight, plan: Plan): number | undefined {
  const { tuning, elapsedS, ownSpear } = sight;
  if (elapsedS < plan.throwS) return undefined;
  const aimM = aimOf(sight, plan);
  const isInReach = Math.min(aimM, FIELD_M) <= runnerM(tuning, elapsedS) + SPEAR_TRAITS[ownSpear].reachM;
  return isInReach || elapsedS > windowS(tuning) - LAST_CHANCE_S ? aimM : undefined;
}
