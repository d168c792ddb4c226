// The turns of a match, and what a person's one button means in each.
import type { Simulation, Stepped } from '../core/fixed-step.ts';
import { clamp } from '../core/fractions.ts';
import {
  isAtRest,
  prepareRound,
  type Round,
  type RoundEvent,
  rollerIn,
  setRolling,
  stepRound,
} from './round.ts';
import { eachSide, type Pair, type Side, type Standing } from './setup.ts';
import { frictionShown } from './sight.ts';
import { releaseStone } from './stone.ts';
import { FIELD_M, isStandard, STEPS_PER_S, type Tuning } from './tuning.ts';
import { addPoints, judge, type Verdict } from './verdict.ts';

/** A person's finger or key, while it is down. */
interface Hold {
  readonly steps: number;
  readonly aimM: number;
  /** A key has no position, so while it is held the aim moves away from the stone automatically. */
  readonly isKey: boolean;
}

type Holds = Pair<Hold | undefined>;

export interface Match {
  readonly standing: Standing;
  /** For the rounds to come. A round under way keeps the tuning it began with. */
  readonly tuning: Tuning;
  readonly phase: 'ready' | 'running' | 'judged' | 'over';
  readonly phaseSteps: number;
  readonly round: Round;
  readonly verdict: Verdict | undefined;
  readonly holds: Holds;
}

type Touch =
  /** A key gives no `atM`. */
  | { readonly type: 'press'; readonly atM?: number }
  | { readonly type: 'point'; readonly atM: number }
  /** `cancel` lets go without rolling or throwing. */
  | { readonly type: 'release' | 'cancel' };

/** A touch is the first side's unless it names the other. */
export type Input = (Touch & { readonly side?: Side }) | { readonly type: 'tune'; readonly tuning: Tuning };

export type MatchEvent =
  | RoundEvent
  | { readonly type: 'ready' | 'rolled' | 'over' }
  | { readonly type: 'judged'; readonly verdict: Verdict };

const COMPUTER_ROLLS_AFTER_S = 1.8;
const AIM_M_PER_S = 18;
/** A verdict stays up for the longer time, or for the shorter if a person presses. */
const VERDICT_S = { least: 0.6, most: 3.4 };

export const chunkey: Simulation<Match, Input, MatchEvent> = { stepsPerS: STEPS_PER_S, step };

export function startMatch(standing: Standing, tuning: Tuning): Match {
  const round = prepareRound(standing, tuning);
  const holds = eachSide(() => undefined);
  return { standing, tuning, phase: 'ready', phaseSteps: 0, round, verdict: undefined, holds };
}

export function rollerOf({ standing, verdict }: Match): Side {
  return rollerIn(standing.roundsPlayed - (verdict ? 1 : 0));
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
  const holds = eachSide((side) => keepHolding(before.holds[side]));
  const released: [Hold | undefined, Hold | undefined] = [undefined, undefined];
  let match: Match = { ...before, phaseSteps: before.phaseSteps + 1, holds };
  for (const input of inputs) {
    if (input.type === 'tune') {
      match = tune(match, input.tuning);
      continue;
    }
    const { side = 0 } = input;
    if (match.standing.players[side] !== 'person') continue;
    if (input.type === 'release') released[side] ??= match.holds[side];
    const held = match.holds;
    match = {
      ...match,
      holds: eachSide((each) => (each === side ? take(held[side], input, match.round) : held[each])),
    };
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

function tune(match: Match, tuning: Tuning): Match {
  return match.phase === 'ready' ? startMatch(match.standing, tuning) : { ...match, tuning };
}

function take(hold: Hold | undefined, touch: Touch, { stone }: Round): Hold | undefined {
  switch (touch.type) {
    case 'press':
      return (
        hold ?? { steps: 0, aimM: clamp(touch.atM ?? stone.atM, 0, FIELD_M), isKey: touch.atM === undefined }
      );
    case 'point':
      return hold?.isKey === false ? { ...hold, aimM: clamp(touch.atM, 0, FIELD_M) } : hold;
    default:
      return undefined;
  }
}

function awaitRoll(match: Match, releases: Holds, events: MatchEvent[]): Match {
  const { round, phaseSteps } = match;
  const [plan, released] = [round.luck.plans[rollerOf(match)], releases[rollerOf(match)]];
  const isDue = plan ? phaseSteps >= COMPUTER_ROLLS_AFTER_S * STEPS_PER_S : released !== undefined;
  if (!isDue) return match;
  const stone = releaseStone(
    round.tuning,
    round,
    plan?.power ?? powerAfter(released?.steps ?? 0, round.tuning),
  );
  events.push({ type: 'rolled' });
  // For a key that was pressed early, the aim starts moving only once a throw is possible.
  const holds = eachSide((side) => {
    const hold = match.holds[side];
    return hold?.isKey ? { ...hold, aimM: stone.atM } : hold;
  });
  const standing = { ...match.standing, isTuned: match.standing.isTuned || !isStandard(round.tuning) };
  return { ...match, standing, phase: 'running', phaseSteps: 0, round: setRolling(round, stone), holds };
}

function run(match: Match, released: Holds, events: MatchEvent[]): Match {
  const happened: RoundEvent[] = [];
  const round = stepRound(match.round, [released[0]?.aimM, released[1]?.aimM], happened);
  events.push(...happened);
  if (!isAtRest(round)) return { ...match, round };
  const verdict = judge(round);
  const { roundsPlayed, scores, readings } = match.standing;
  const shown = frictionShown(round, round.roll);
  const standing = {
    ...match.standing,
    roundsPlayed: roundsPlayed + 1,
    scores: addPoints(scores, verdict),
    readings: shown === undefined ? readings : [...readings, shown],
  };
  events.push({ type: 'judged', verdict });
  return { ...match, standing, phase: 'judged', phaseSteps: 0, round, verdict };
}

function awaitNextRound(match: Match, released: Holds, events: MatchEvent[]): Match {
  if (match.phaseSteps < VERDICT_S[released.some(Boolean) ? 'least' : 'most'] * STEPS_PER_S) return match;
  const isOver = winnerOf(match) !== undefined;
  events.push({ type: isOver ? 'over' : 'ready' });
  if (isOver) return { ...match, phase: 'over' };
  // A finger or key that is still down counts as pressed at the start of the new round.
  const holds = eachSide((side) => {
    const hold = match.holds[side];
    return hold && { ...hold, steps: 0 };
  });
  return { ...startMatch(match.standing, match.tuning), holds };
}
