// The turns of a match, and what a person's one button means in each.
import type { Simulation, Stepped } from '../core/fixed-step.ts';
import { clamp } from '../core/real.ts';
import {
  isAtRest,
  type Pair,
  type Player,
  prepareRound,
  type Round,
  type RoundEvent,
  type Side,
  stepRound,
} from './round.ts';
import { releaseStone } from './stone.ts';
import { FIELD_M, STEPS_PER_S, type Tuning } from './tuning.ts';
import { addPoints, judge, type Verdict } from './verdict.ts';

/** All that a match is between two rounds. */
export interface Standing {
  readonly seed: string;
  /** At most one of them is a person. */
  readonly players: Pair<Player>;
  readonly roundsPlayed: number;
  readonly scores: Pair<number>;
}

/** The person's finger or key, while it is down. */
export interface Hold {
  readonly steps: number;
  readonly aimM: number;
  /** A key points at nothing, so its aim runs out from the stone by itself. */
  readonly isKey: boolean;
}

export interface Match {
  readonly standing: Standing;
  /** For the rounds to come. A round under way keeps the tuning it began with. */
  readonly tuning: Tuning;
  readonly phase: 'ready' | 'running' | 'judged' | 'over';
  readonly phaseSteps: number;
  readonly round: Round;
  readonly verdict: Verdict | undefined;
  readonly hold: Hold | undefined;
}

export type Input =
  /** A key gives no `atM`. */
  | { readonly type: 'press'; readonly atM?: number }
  | { readonly type: 'point'; readonly atM: number }
  /** `cancel` lets go without rolling or throwing. */
  | { readonly type: 'release' | 'cancel' }
  | { readonly type: 'tune'; readonly tuning: Tuning };

export type MatchEvent =
  | RoundEvent
  | { readonly type: 'ready' | 'rolled' | 'over' }
  | { readonly type: 'judged'; readonly verdict: Verdict };

const COMPUTER_ROLLS_AFTER_S = 1.8;
const AIM_M_PER_S = 18;
/** A verdict stays up for the longer time, or for the shorter if the person presses. */
const VERDICT_S = { least: 0.6, most: 3.4 };

export const chunkey: Simulation<Match, Input, MatchEvent> = { stepsPerS: STEPS_PER_S, step };

export function startMatch(standing: Standing, tuning: Tuning): Match {
  const round = prepareRound(`${standing.seed} round ${standing.roundsPlayed}`, standing.players, tuning);
  return { standing, tuning, phase: 'ready', phaseSteps: 0, round, verdict: undefined, hold: undefined };
}

export function rollerOf({ standing, verdict }: Match): Side {
  return (standing.roundsPlayed - (verdict ? 1 : 0)) % 2 === 0 ? 0 : 1;
}

export function winnerOf({ standing: { scores }, round }: Match): Side | undefined {
  if (Math.max(...scores) < round.tuning.winningScore || scores[0] === scores[1]) return undefined;
  return scores[0] > scores[1] ? 0 : 1;
}

/** From 0 up to 1 and back, for as long as the button is held. */
export function powerAfter(heldSteps: number, { swingS }: Tuning): number {
  return 1 - Math.abs(((heldSteps / STEPS_PER_S / swingS) % 2) - 1);
}

function step(before: Match, inputs: readonly Input[]): Stepped<Match, MatchEvent> {
  const events: MatchEvent[] = [];
  let match: Match = { ...before, phaseSteps: before.phaseSteps + 1, hold: keepHolding(before.hold) };
  let released: Hold | undefined;
  for (const input of inputs) {
    if (input.type === 'release') released ??= match.hold;
    match = take(match, input);
  }
  if (match.phase === 'ready') match = awaitRoll(match, released, events);
  else if (match.phase === 'running') match = run(match, released, events);
  else if (match.phase === 'judged') match = awaitNextRound(match, released, events);
  return { state: match, events };
}

function keepHolding(hold: Hold | undefined): Hold | undefined {
  if (!hold) return undefined;
  const aimM = hold.isKey ? Math.min(FIELD_M, hold.aimM + AIM_M_PER_S / STEPS_PER_S) : hold.aimM;
  return { ...hold, steps: hold.steps + 1, aimM };
}

function take(match: Match, input: Input): Match {
  const { hold, round } = match;
  switch (input.type) {
    case 'press': {
      const aimM = clamp(input.atM ?? round.stone.atM, 0, FIELD_M);
      return { ...match, hold: hold ?? { steps: 0, aimM, isKey: input.atM === undefined } };
    }
    case 'point':
      return hold?.isKey === false
        ? { ...match, hold: { ...hold, aimM: clamp(input.atM, 0, FIELD_M) } }
        : match;
    case 'tune':
      return match.phase === 'ready'
        ? startMatch(match.standing, input.tuning)
        : { ...match, tuning: input.tuning };
    default:
      return { ...match, hold: undefined };
  }
}

function awaitRoll(match: Match, released: Hold | undefined, events: MatchEvent[]): Match {
  const { round, hold, phaseSteps } = match;
  const plan = round.luck.plans[rollerOf(match)];
  const isDue = plan ? phaseSteps >= COMPUTER_ROLLS_AFTER_S * STEPS_PER_S : released !== undefined;
  if (!isDue) return match;
  const stone = releaseStone(round.tuning, plan?.power ?? powerAfter(released?.steps ?? 0, round.tuning));
  events.push({ type: 'rolled' });
  // A key that went down early must not find its aim already far down the field.
  const kept = hold?.isKey ? { ...hold, aimM: stone.atM } : hold;
  return { ...match, phase: 'running', phaseSteps: 0, round: { ...round, stone }, hold: kept };
}

function run(match: Match, released: Hold | undefined, events: MatchEvent[]): Match {
  const happened: RoundEvent[] = [];
  const round = stepRound(match.round, released?.aimM, happened);
  events.push(...happened);
  if (!isAtRest(round)) return { ...match, round };
  const verdict = judge(round);
  const { roundsPlayed, scores } = match.standing;
  const standing = { ...match.standing, roundsPlayed: roundsPlayed + 1, scores: addPoints(scores, verdict) };
  events.push({ type: 'judged', verdict });
  return { ...match, standing, phase: 'judged', phaseSteps: 0, round, verdict, hold: undefined };
}

function awaitNextRound(match: Match, released: Hold | undefined, events: MatchEvent[]): Match {
  if (match.phaseSteps < VERDICT_S[released ? 'least' : 'most'] * STEPS_PER_S) return match;
  const isOver = winnerOf(match) !== undefined;
  events.push({ type: isOver ? 'over' : 'ready' });
  return isOver ? { ...match, phase: 'over' } : startMatch(match.standing, match.tuning);
}
