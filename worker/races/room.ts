/** A room as it is stored, and what time does to it. Nothing here reads a clock or touches a socket. */
import { hashText } from '../../engine/core/hash.ts';
import { endlessStep, FIRST_STEP } from '../../engine/park/endless/make.ts';
import { type EndlessName, LAST_NUMBER } from '../../engine/park/endless/name.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { isStillRacing, lastTry, paceOf, winnersOf } from '../../engine/park/race/actions.ts';
import { RACE, type RacerView, type RoomView } from '../../engine/park/race/protocol.ts';
import { startRun } from '../../engine/park/rules.ts';

export const IDLE_MS = 60 * 60_000;
/** Someone who has been away for less is dealt into a round, and keeps their seat in a full room. */
const GRACE_MS = 2 * 60_000;

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export interface Seat {
  readonly id: number;
  /** The device's secret. Whoever shows it has the seat. */
  readonly key: string;
  readonly name: string;
  wins: number;
  awaySinceMs?: number | undefined;
}

export interface Racer extends Mutable<RacerView> {
  readonly actions: string[];
}

export interface Round {
  readonly number: number;
  readonly board: EndlessName;
  readonly puzzle: Puzzle;
  readonly startedAtMs: number;
  readonly racers: Racer[];
  isOver: boolean;
}

/** The next round's board, which no notice ever holds. Until it is made, `step` says how far that has got. */
interface Deal {
  readonly board: EndlessName;
  step: number;
  puzzle?: Puzzle;
}

/** A running room outlives a release, so a new field must be optional. */
export interface Room {
  /** A secret that picks the boards. */
  readonly seed: string;
  /** In the order they were taken. */
  seats: Seat[];
  lastSeatId: number;
  deal: Deal;
  countdown?: { endsAtMs?: number } | undefined;
  round?: Round;
  activeAtMs: number;
}

export function newRoom(grade: number, seed: string, nowMs: number): Room {
  return { seed, seats: [], lastSeatId: 0, deal: newDeal({ seed }, grade), activeAtMs: nowMs };
}

export function newDeal(room: Pick<Room, 'seed' | 'round'>, grade: number): Deal {
  const number = 1 + (hashText(`${room.seed}/${nextRoundNumber(room)}/${grade}`) % LAST_NUMBER);
  return { board: { grade, number }, step: FIRST_STEP };
}

/** Tries one candidate, which is as much as fits the free plan's CPU limit. */
export function workOnDeal({ deal }: Room): void {
  if (deal.puzzle) return;
  const made = endlessStep(deal.board, deal.step);
  if (made.level) {
    const { solution: _, ...puzzle } = made.level;
    deal.puzzle = puzzle;
  } else deal.step = made.next;
}

/** Whoever has sat longest and is here. So a founder who goes to paste the link is host again on coming back. */
export function hostOf({ seats }: Room): Seat | undefined {
  return seats.find(({ awaySinceMs }) => awaySinceMs === undefined);
}

export function hasLapsed({ awaySinceMs }: Seat, nowMs: number): boolean {
  return awaySinceMs !== undefined && nowMs - awaySinceMs >= GRACE_MS;
}

export function runningRound({ round }: Room): Round | undefined {
  return round?.isOver ? undefined : round;
}

/** The seat that a newcomer to a full room would take over. */
export function spareSeat(room: Room, nowMs: number): Seat | undefined {
  const racing = runningRound(room)?.racers.filter(isStillRacing) ?? [];
  return room.seats.findLast((seat) => hasLapsed(seat, nowMs) && !racing.some(({ id }) => id === seat.id));
}

/** Does whatever has come due, and answers whether anything had. */
export function advance(room: Room, nowMs: number): boolean {
  const { countdown, deal } = room;
  const round = runningRound(room);
  if (round && (nowMs >= round.startedAtMs + RACE.roundMs || !round.racers.some(isStillRacing))) {
    endRound(room, round);
    return true;
  }
  if (!countdown || !deal.puzzle) return false;
  if (countdown.endsAtMs === undefined) countdown.endsAtMs = nowMs + RACE.countdownMs;
  else if (nowMs >= countdown.endsAtMs) startRound(room, deal.puzzle, nowMs);
  else return false;
  return true;
}

/** When `advance` or `workOnDeal` next has something to do, or else when the room has been idle too long. */
export function dueAtMs(room: Room, nowMs: number): number {
  const round = runningRound(room);
  if (round) return round.startedAtMs + RACE.roundMs;
  if (!room.deal.puzzle && room.seats.length > 0) return nowMs;
  return room.countdown?.endsAtMs ?? room.activeAtMs + IDLE_MS;
}

function startRound(room: Room, puzzle: Puzzle, nowMs: number): void {
  room.countdown = undefined;
  const seats = room.seats.filter((seat) => !hasLapsed(seat, nowMs));
  // Someone has left during the countdown. The board stays unseen, for the next start.
  if (seats.length < RACE.minRacers) return;
  const { board } = room.deal;
  const pace = paceOf(startRun(puzzle).state);
  const racers = seats.map(({ id, name }) => ({ id, name, pace, actions: [] }));
  room.round = { number: nextRoundNumber(room), board, puzzle, startedAtMs: nowMs, racers, isOver: false };
  room.deal = newDeal(room, board.grade);
}

export function nextRoundNumber({ round }: Pick<Room, 'round'>): number {
  return (round?.number ?? 0) + 1;
}

export function endRound({ seats }: Room, round: Round): void {
  round.isOver = true;
  const winners = winnersOf(round.racers);
  for (const seat of seats) if (winners.some(({ id }) => id === seat.id)) seat.wins++;
}

/** What everyone may see: no key, no action of a round under way, and nothing of the next board. */
export function viewOf(room: Room, nowMs: number): RoomView {
  const { seats, deal, countdown, round } = room;
  const [winner] = round?.isOver ? winnersOf(round.racers) : [];
  return {
    grade: deal.board.grade,
    seats: seats.map(({ id, name, wins, awaySinceMs }) => ({
      id,
      name,
      wins,
      isAway: awaySinceMs !== undefined,
    })),
    hostId: hostOf(room)?.id,
    isFull: seats.length >= RACE.seats && !spareSeat(room, nowMs),
    countdown,
    round: round && {
      ...round,
      racers: round.racers.map(({ actions: _, ...racer }) => racer),
      winningMoves: winner?.finishMs === undefined ? undefined : lastTry(winner.actions),
    },
  };
}
