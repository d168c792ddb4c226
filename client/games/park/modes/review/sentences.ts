import { present } from '../../../../../engine/core/result.ts';
import type { Hint } from '../../../../../engine/park/coach/hint.ts';
import type { Reason } from '../../../../../engine/park/coach/reason.ts';
import type { Review } from '../../../../../engine/park/coach/review.ts';
import { isHorizontal } from '../../../../../engine/park/geometry.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import { applyMove } from '../../../../../engine/park/rules.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { statusOf } from '../../../../../engine/park/status.ts';
import { board as play } from '../../../../texts/first.ts';
import { coach as t } from '../../../../texts/park.ts';
import { rideName } from '../../board/narration.ts';
import type { Mistake } from './coach.ts';

/**
 * A name that fits one ride only. Rides that look alike are told apart by their arrows or, failing that, their cells.
 */
function nameOf({ depot, bays }: ParkState, id: string): string {
  const rides = [...depot, ...bays].filter((each) => each !== null);
  const ride = present(
    rides.find((each) => each.id === id),
    `ride ${id}`,
  );
  const name = rideName(ride);
  const twins = rides.filter((each) => each !== ride && rideName(each) === name);
  if (twins.length === 0) return name;
  if (!('at' in ride)) return t().inBay(name, bays.indexOf(ride) + 1);
  return twins.some((twin) => 'dir' in twin && twin.dir === ride.dir)
    ? t().atCell(name, play().narration.cell(ride.at[1] + 1, ride.at[0] + 1))
    : t().facing(name, play().narration.directions[ride.dir]);
}

function explainReason(state: ParkState, reason: Reason): string {
  switch (reason.code) {
    case 'booster-used':
      return t().boosterUsed(reason.booster);
    case 'booster-backfired':
      return t().boosterBackfired(reason.booster);
    case 'seats-stranded':
      return t().seatsStranded(nameOf(state, reason.stuck), reason.freeSeats);
    case 'too-early':
      return t().tooEarly(nameOf(state, reason.ride), reason.guestsAhead);
    case 'wrong-twin':
      return t().wrongTwin(nameOf(state, reason.ride));
    case 'slow-to-fill':
      return t().slowToFill(nameOf(state, reason.ride), reason.freeSeats);
    case 'out-of-order':
      return t().outOfOrder(nameOf(state, reason.ride));
  }
}

/** Why the move from this position was a mistake, and what would have been better. */
export function explainMistake(state: ParkState, mistake: Mistake): string {
  return `${explainReason(state, mistake.reason)} ${explainAdvice(state, mistake)}`;
}

export function explainAdvice(state: ParkState, { better }: Mistake): string {
  return t().instead(describeMoves(state, better));
}

/** What to say of the run as a whole, away from its marks. */
export function summarizeReview(review: Review | 'unavailable' | undefined): string {
  if (!review) return t().thinking;
  if (review === 'unavailable') return t().unavailable;
  const statuses = [review.thirdStar.status, review.park.status];
  if (statuses.includes('unknown')) return t().unknown;
  if (statuses.includes('lost')) return t().marked;
  if (review.park.status === 'impossible') return t().impossible;
  return review.thirdStar.status === 'impossible' ? t().noStar : t().faultless;
}

/** Each move names its ride as it stands by then. */
function describeMoves(state: ParkState, [move, ...rest]: readonly Move[]): string[] {
  const step = move && applyMove(state, move);
  return move && step?.ok ? [describeMove(state, move), ...describeMoves(step.value.state, rest)] : [];
}

function describeMove(state: ParkState, move: Move): string {
  if (move.type !== 'slide') return move.type === 'send' ? t().send(nameOf(state, move.ride)) : '';
  const across = state.depot.some(({ id, dir }) => id === move.ride && isHorizontal(dir));
  const [back, forward] = across ? (['left', 'right'] as const) : (['up', 'down'] as const);
  return t().slide(
    nameOf(state, move.ride),
    play().narration.directions[move.distance > 0 ? forward : back],
    Math.abs(move.distance),
  );
}

export function describeHint(state: ParkState, move: Move): string {
  return t().hinted(describeMove(state, move));
}

export function describePractice(
  state: ParkState,
  target: number,
  hint: Hint | 'thinking' | 'unavailable' | undefined,
): string {
  if (typeof hint === 'string') return t()[hint];
  if (hint?.status === 'unknown') return t().unknown;
  if (hint?.status === 'lost') return t().hintLost;
  if (hint?.status === 'move') {
    const keepsStar = hint.peak <= target && state.boostersUsed.length === 0;
    return `${describeHint(state, hint.move)} ${keepsStar ? t().keepsStar : t().keepsPark}`;
  }
  const status = statusOf(state);
  if (status === 'cleared') return t().cleared(state.peak, target);
  return status === 'stalled' ? t().stalled : t().practising;
}
