/** A racer's round is a list of actions: moves in their usual notation, and restarts. There are no boosters. */
import { ok, type Result, refuse } from '../../core/result.ts';
import type { Board } from '../level.ts';
import { boosterOf, parseMove } from '../moves.ts';
import { countGuests, parseQueue } from '../queue.ts';
import type { Refusal } from '../refusal.ts';
import { applyMove, startRun } from '../rules.ts';
import { countParked, type ParkState } from '../state.ts';
import { stallCause } from '../status.ts';
import { type Pace, RACE, type RacerView, type RoundView } from './protocol.ts';

export const RESTART = 'restart';

export function applyAction(state: ParkState, action: string): Result<ParkState, Refusal> {
  if (action === RESTART) return ok(startRun(state.board).state);
  const move = parseMove(action);
  if (!move.ok || boosterOf(move.value)) return refuse({ code: 'bad-notation' });
  const step = applyMove(state, move.value);
  return step.ok ? ok(step.value.state) : step;
}

/** The moves since the last restart. */
export function lastTry(actions: readonly string[]): string {
  return actions.slice(actions.lastIndexOf(RESTART) + 1).join(' ');
}

export function guestsOf(board: Board): number {
  return countGuests(parseQueue(board.queue));
}

export function seatedIn({ board, plaza, queue }: ParkState): number {
  return guestsOf(board) - countGuests(plaza) - countGuests(queue);
}

export function paceOf(state: ParkState, mostSeatedBefore = 0): Pace {
  const seated = seatedIn(state);
  return {
    seated,
    mostSeated: Math.max(seated, mostSeatedBefore),
    baysInUse: countParked(state.bays),
    isStalled: stallCause(state) !== undefined,
  };
}

export function isStillRacing({ finishMs, gaveUp }: RacerView): boolean {
  return finishMs === undefined && !gaveUp;
}

/** Best first: those who cleared by their times, then the rest by guests seated. Equals share a place. */
export function placesOf<Racer extends RacerView>(
  racers: readonly Racer[],
): { racer: Racer; place: number }[] {
  const timeOf = ({ finishMs }: Racer): number => finishMs ?? Number.MAX_SAFE_INTEGER;
  const compare = (a: Racer, b: Racer): number =>
    timeOf(a) - timeOf(b) || b.pace.mostSeated - a.pace.mostSeated;
  return racers
    .toSorted(compare)
    .map((racer) => ({ racer, place: 1 + racers.filter((other) => compare(other, racer) < 0).length }));
}

/** The first to clear. A round that nobody cleared has no winner. */
export function winnerOf<Racer extends RacerView>(racers: readonly Racer[]): Racer | undefined {
  return placesOf(racers).find(({ racer }) => racer.finishMs !== undefined)?.racer;
}

/** When a round's time is up. The first clear brings that forward. */
export function deadlineOf({ startedAtMs, racers }: Pick<RoundView, 'startedAtMs' | 'racers'>): number {
  const firstClearMs = winnerOf(racers)?.finishMs ?? RACE.roundMs;
  return startedAtMs + Math.min(RACE.roundMs, firstClearMs + RACE.lastCallMs);
}
