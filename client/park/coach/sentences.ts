import type { Hint } from '../../../engine/park/coach/hint.ts';
import type { Reason } from '../../../engine/park/coach/reason.ts';
import type { Review } from '../../../engine/park/coach/review.ts';
import { isHorizontal } from '../../../engine/park/geometry.ts';
import type { Move } from '../../../engine/park/moves.ts';
import type { ParkState } from '../../../engine/park/state.ts';
import { statusOf } from '../../../engine/park/status.ts';
import { words } from '../play/narration-strings.ts';
import type { Mistake } from './session.ts';
import { t } from './strings.ts';

/** A ride as it looks in this position: repainted, or still a mystery. */
function nameOf({ depot, bays }: ParkState, id: string): string {
  const ride = [...depot, ...bays].find((each) => each?.id === id);
  if (!ride) return '';
  return `${'hidden' in ride && ride.hidden ? words().mystery : words().colors[ride.color]} ${words().kinds[ride.kind]}`;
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
export function explainMistake(state: ParkState, { reason, better }: Mistake): string {
  const [slid = '', sent = ''] = [better[0], better.at(-1)].map((move) =>
    move && move.type !== 'bay' ? nameOf(state, move.ride) : '',
  );
  return `${explainReason(state, reason)} ${better.length > 1 ? t().slideInstead(slid, sent) : t().sendInstead(sent)}`;
}

/** What to say of the run as a whole, away from its marks. */
export function summarizeReview(review: Review | undefined): string {
  if (!review) return t().thinking;
  const statuses = [review.thirdStar.status, review.park.status];
  if (statuses.includes('unknown')) return t().unknown;
  if (statuses.includes('lost')) return t().marked;
  if (review.park.status === 'impossible') return t().impossible;
  return review.thirdStar.status === 'impossible' ? t().noStar : t().faultless;
}

function describeMove(state: ParkState, move: Move): string {
  if (move.type !== 'slide') return move.type === 'send' ? t().hintSend(nameOf(state, move.ride)) : '';
  const across = state.depot.some(({ id, dir }) => id === move.ride && isHorizontal(dir));
  const [back, forward] = across ? (['left', 'right'] as const) : (['up', 'down'] as const);
  return t().hintSlide(
    nameOf(state, move.ride),
    words().directions[move.distance > 0 ? forward : back],
    Math.abs(move.distance),
  );
}

export function describePractice(
  state: ParkState,
  target: number,
  hint: Hint | 'thinking' | undefined,
): string {
  if (hint === 'thinking') return t().thinking;
  if (hint?.status === 'unknown') return t().unknown;
  if (hint?.status === 'lost') return t().hintLost;
  if (hint?.status === 'move') {
    const keepsStar = hint.peak <= target && state.boostersUsed.length === 0;
    return `${describeMove(state, hint.move)} ${keepsStar ? t().keepsStar : t().keepsPark}`;
  }
  const status = statusOf(state);
  if (status === 'cleared') return t().cleared(state.peak, target);
  return status === 'stalled' ? t().stalled : t().practising;
}
