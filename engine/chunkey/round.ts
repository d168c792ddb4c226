// One roll of the stone, from its release until everything is at rest.

import { normal } from '../core/fractions.ts';
import { Random } from '../core/random.ts';
import { layField, type Surface, surfaceAt } from './field.ts';
import { isLevel, planLevel } from './levels.ts';
import { type Plan, throwOf } from './opponent.ts';
import { planRival } from './rivals.ts';
import type { SpearKind } from './roster.ts';
import { eachSide, otherSide, type Pair, SIDES, type Side, type Standing } from './setup.ts';
import type { Course, Roll, Sight } from './sight.ts';
import { type Spear, throwSpear } from './spear.ts';
import { catchSpeedOf, type Ground, layGround, roll, type Stone, speedAt } from './stone.ts';
import { FIELD_M, runnerM, START_M, STEPS_PER_S, type Tuning, windowS } from './tuning.ts';

/** All that chance decides and hides in a round. It is drawn beforehand, so that nothing a player does can change it. */
interface Luck {
  readonly ground: Ground;
  /** Each spear's error, in deviations. */
  readonly errors: Pair<number>;
  readonly plans: Pair<Plan | undefined>;
}

export interface Round extends Course {
  readonly tuning: Tuning;
  readonly spearKinds: Pair<SpearKind>;
  readonly luck: Luck;
  /** Since the stone was released. */
  readonly steps: number;
  readonly stone: Stone;
  readonly roll: Roll;
  readonly spears: Pair<Spear>;
}

export type RoundEvent =
  | { readonly type: 'thrown' | 'landed' | 'caught' | 'toppled' | 'foul'; readonly side: Side }
  | { readonly type: 'entered'; readonly surface: Surface }
  | { readonly type: 'stopped' };

/** Where each person throws in a step, if they do. */
export type Aims = Pair<number | undefined>;

export function rollerIn(roundsPlayed: number): Side {
  return roundsPlayed % 2 === 0 ? 0 : 1;
}

export function prepareRound(standing: Standing, tuning: Tuning): Round {
  const { seed, roundsPlayed, players, field, gear, scores, readings } = standing;
  const random = new Random(`${seed} round ${roundsPlayed}`);
  const stoneKind = gear[rollerIn(roundsPlayed)].stone;
  const lie = layField(field, random);
  const ground = layGround(tuning, field, seed, random);
  const errors = eachSide(() => normal(random));
  const plans = eachSide((side) => {
    const player = players[side];
    if (player === 'person') return undefined;
    if (isLevel(player))
      return planLevel(player, tuning, ground.friction, catchSpeedOf(tuning, stoneKind), random);
    const lead = scores[side] - scores[otherSide(side)];
    return planRival(player, { tuning, stoneKind, lead, readings }, random);
  });
  const stone = { atM: START_M, speed: 0 };
  return {
    tuning,
    lie,
    stoneKind,
    spearKinds: eachSide((side) => gear[side].spear),
    luck: { ground, errors, plans },
    steps: 0,
    stone,
    roll: { from: stone, to: stone },
    spears: eachSide((): Spear => ({ state: 'held' })),
  };
}

/** The round as the stone leaves the roller's hand. */
export function setRolling(round: Round, stone: Stone): Round {
  return { ...round, stone, roll: { from: stone, to: stone } };
}

/** What a side sees as the next step begins. It is copied field by field, so that the luck stays behind. */
export function sightOf(round: Round, side: Side): Sight {
  const { tuning, lie, stoneKind, stone, roll, spearKinds, steps } = round;
  return {
    tuning,
    lie,
    stoneKind,
    stone,
    roll,
    ownSpear: spearKinds[side],
    elapsedS: (steps + 1) / STEPS_PER_S,
  };
}

export function isAtRest({ stone, spears }: Round): boolean {
  return stone.speed === 0 && spears.every(({ state }) => state !== 'held' && state !== 'flying');
}

/** What happens is added to `events`. */
export function stepRound(round: Round, aims: Aims, events: RoundEvent[]): Round {
  const { tuning, lie, stoneKind, spearKinds, luck } = round;
  const spears: [Spear, Spear] = [stepSpear(round, 0, aims[0], events), stepSpear(round, 1, aims[1], events)];
  let { stone, roll: seen } = round;
  if (stone.speed > 0) {
    const free = roll(stone, luck.ground, round);
    stone = rollAmong(round, free, spears, events);
    const surface = surfaceAt(lie, stone.atM);
    if (surface && surface !== surfaceAt(lie, round.stone.atM)) events.push({ type: 'entered', surface });
    // Once a spear or the end of the field has slowed the stone, its speed says nothing of the ground.
    const isFree = stone === free && stone.atM < FIELD_M && seen.to.atM === round.stone.atM;
    if (isFree) seen = { from: seen.from, to: stone };
  }
  // Spelt out, since a spread here makes simulated matches several times slower.
  return { tuning, lie, stoneKind, spearKinds, luck, steps: round.steps + 1, stone, roll: seen, spears };
}

function stepSpear(round: Round, side: Side, personAimM: number | undefined, events: RoundEvent[]): Spear {
  const { tuning, luck, lie } = round;
  const spear = round.spears[side];
  const nowS = (round.steps + 1) / STEPS_PER_S;
  if (spear.state === 'flying' && nowS >= spear.landsS) {
    events.push({ type: 'landed', side });
    return { ...spear, state: 'planted' };
  }
  if (spear.state !== 'held') return spear;
  if (nowS > windowS(tuning)) {
    events.push({ type: 'foul', side });
    return { state: 'foul' };
  }
  const plan = luck.plans[side];
  const aimM = plan ? throwOf(sightOf(round, side), plan) : personAimM;
  if (aimM === undefined) return spear;
  events.push({ type: 'thrown', side });
  const aim = { kind: round.spearKinds[side], fromM: runnerM(tuning, nowS), aimM, wind: lie.wind };
  return throwSpear({ ...aim, thrownS: nowS, error: luck.errors[side] }, tuning);
}

/** Takes the stone to where it would roll `free`, or as far as the first planted spear, which it may topple in `spears`. */
function rollAmong(
  { stone, tuning, stoneKind }: Round,
  free: Stone,
  spears: [Spear, Spear],
  events: RoundEvent[],
): Stone {
  let met: Side | undefined;
  let atM = free.atM;
  for (const side of SIDES) {
    const spear = spears[side];
    if (spear.state === 'planted' && spear.atM >= stone.atM && spear.atM < atM)
      [met, atM] = [side, spear.atM];
  }
  const spear = met === undefined ? undefined : spears[met];
  if (met === undefined || spear?.state !== 'planted') {
    if (free.speed === 0) events.push({ type: 'stopped' });
    return free;
  }
  const speed = speedAt(atM, stone, free);
  if (speed < catchSpeedOf(tuning, stoneKind)) {
    events.push({ type: 'caught', side: met });
    return { atM, speed: 0 };
  }
  events.push({ type: 'toppled', side: met });
  spears[met] = { ...spear, state: 'toppled' };
  return { atM, speed: (speed * tuning.keptSpeedPercent) / 100 };
}
