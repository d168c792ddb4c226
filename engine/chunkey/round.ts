// One roll of the stone, from its release until everything is at rest.
import { Random } from '../core/random.ts';
import { normal } from '../core/real.ts';
import { aimOf, type Level, type Plan, planRound } from './opponent.ts';
import { type Spear, throwSpear } from './spear.ts';
import { type Ground, layGround, roll, type Stone, speedAt } from './stone.ts';
import { runnerM, START_M, STEPS_PER_S, type Tuning, windowS } from './tuning.ts';

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<Item> = readonly [Item, Item];

/** Who plays a side: a person, or the computer at a level. */
export type Player = 'person' | Level;

/** All that chance decides in a round. It is drawn beforehand, so that nothing a player does can change it. */
export interface Luck {
  readonly ground: Ground;
  /** Each spear's error, in deviations. */
  readonly errors: Pair<number>;
  readonly plans: Pair<Plan | undefined>;
}

export interface Round {
  readonly tuning: Tuning;
  readonly luck: Luck;
  /** Since the stone was released. */
  readonly steps: number;
  readonly stone: Stone;
  readonly spears: Pair<Spear>;
}

export type RoundEvent =
  | { readonly type: 'thrown' | 'landed' | 'caught' | 'toppled' | 'foul'; readonly side: Side }
  | { readonly type: 'stopped' };

export function eachSide<Item>(make: (side: Side) => Item): Pair<Item> {
  return [make(0), make(1)];
}

export function prepareRound(seed: string, players: Pair<Player>, tuning: Tuning): Round {
  const random = new Random(seed);
  const ground = layGround(tuning, random);
  const errors = eachSide(() => normal(random));
  const plans = eachSide((side) => {
    const player = players[side];
    return player === 'person' ? undefined : planRound(player, tuning, ground, random);
  });
  const spears = eachSide((): Spear => ({ state: 'held' }));
  return { tuning, luck: { ground, errors, plans }, steps: 0, stone: { atM: START_M, speed: 0 }, spears };
}

export function isAtRest({ stone, spears }: Round): boolean {
  return stone.speed === 0 && spears.every(({ state }) => state !== 'held' && state !== 'flying');
}

/** `personAimM` is where the person throws in this step, if they do. What happens is added to `events`. */
export function stepRound(round: Round, personAimM: number | undefined, events: RoundEvent[]): Round {
  const { tuning, luck } = round;
  const steps = round.steps + 1;
  const spears: [Spear, Spear] = [
    stepSpear(round, 0, personAimM, events),
    stepSpear(round, 1, personAimM, events),
  ];
  const stone = round.stone.speed > 0 ? rollAmong(round, spears, events) : round.stone;
  return { tuning, luck, steps, stone, spears };
}

function stepSpear(round: Round, side: Side, personAimM: number | undefined, events: RoundEvent[]): Spear {
  const { tuning, luck } = round;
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
  if (plan && nowS < plan.throwS) return spear;
  const fromM = runnerM(tuning, nowS);
  const aimM = plan ? aimOf(round.stone, fromM, plan) : personAimM;
  if (aimM === undefined) return spear;
  events.push({ type: 'thrown', side });
  return throwSpear({ fromM, aimM, thrownS: nowS, error: luck.errors[side] }, tuning);
}

/** Rolls the stone for a step, or as far as the first planted spear, which it may topple in `spears`. */
function rollAmong({ stone, tuning, luck }: Round, spears: [Spear, Spear], events: RoundEvent[]): Stone {
  const free = roll(stone, luck.ground);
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
  if (speed < tuning.catchSpeed) {
    events.push({ type: 'caught', side: met });
    return { atM, speed: 0 };
  }
  events.push({ type: 'toppled', side: met });
  spears[met] = { ...spear, state: 'toppled' };
  return { atM, speed: (speed * tuning.keptSpeedPercent) / 100 };
}
