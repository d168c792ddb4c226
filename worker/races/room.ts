/** A room as it is stored, and what time does to it. Nothing here reads a clock or touches a socket. */

import { hashText } from '../../engine/core/hash.ts';
import { type Shown, shownAs } from '../../engine/park/avatar.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { type EndlessName, LAST_NUMBER } from '../../engine/park/endless/name.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { deadlineOf, isStillRacing, lastTry, paceOf, winnerOf } from '../../engine/park/race/actions.ts';
import { RACE, type RacerView, type RoomView } from '../../engine/park/race/protocol.ts';
import { startRun } from '../../engine/park/rules.ts';

export const IDLE_MS = 60 * 60_000;
/** Someone who has been away for less keeps their seat in a full room. */
const SEAT_KEPT_MS = 2 * 60_000;

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export interface Seat extends Shown {
  readonly id: number;
  /** The device's secret. Whoever shows it has the seat. */
  readonly key: string;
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
  racers: Racer[];
  isOver: boolean;
}

/** A running room outlives a release, so a new field must be optional. */
export interface Room {
  /** A secret that picks the boards. */
  readonly seed: string;
  /** In line to be the host. */
  seats: Seat[];
  /** The seats most lately given up, whose ids and wins wait for their keys to join again. */
  formerSeats?: Seat[];
  lastSeatId: number;
  /** The next round's board, which no notice ever names. */
  deal: { readonly board: EndlessName };
  countdown?: { readonly endsAtMs: number } | undefined;
  round?: Round;
  /** The last command, or the end of a round. */
  activeAtMs: number;
}

export function newRoom(grade: number, seed: string, nowMs: number): Room {
  return { seed, seats: [], lastSeatId: 0, deal: newDeal({ seed }, grade), activeAtMs: nowMs };
}

export function newDeal(room: Pick<Room, 'seed' | 'round'>, grade: number): Room['deal'] {
  const number = 1 + (hashText(`${room.seed}/${nextRoundNumber(room)}/${grade}`) % LAST_NUMBER);
  return { board: { grade, number } };
}

export function seatsHere({ seats }: Room): Seat[] {
  return seats.filter(({ awaySinceMs }) => awaySinceMs === undefined);
}

/** The first in line who is here. So a founder who goes to paste the link is host again on coming back. */
export function hostOf(room: Room): Seat | undefined {
  return seatsHere(room)[0];
}

/** Notes whose keys are here, and answers whether that is news. */
export function takeRoll(room: Room, keys: ReadonlySet<string>, nowMs: number): boolean {
  const changed = room.seats.filter(({ key, awaySinceMs }) => keys.has(key) !== (awaySinceMs === undefined));
  const round = runningRound(room);
  for (const seat of changed) {
    // Someone who was away at the start is dealt in on coming back, for as long as the round can be won.
    const missedStart = round && (seat.awaySinceMs ?? Number.POSITIVE_INFINITY) <= round.startedAtMs;
    if (missedStart && !winnerOf(round.racers) && !round.racers.some(({ id }) => id === seat.id))
      round.racers.push(newRacer(seat, round.puzzle));
    seat.awaySinceMs = keys.has(seat.key) ? undefined : nowMs;
  }
  return changed.length > 0;
}

export function runningRound({ round }: Room): Round | undefined {
  return round?.isOver ? undefined : round;
}

/** The seat that a newcomer to a full room would take over. */
export function spareSeat(room: Room, nowMs: number): Seat | undefined {
  const racing = runningRound(room)?.racers.filter(isStillRacing) ?? [];
  return room.seats.findLast(
    ({ id, awaySinceMs = nowMs }) =>
      nowMs - awaySinceMs >= SEAT_KEPT_MS && !racing.some((racer) => racer.id === id),
  );
}

/** Does whatever has come due, and answers whether anything had. */
export function advance(room: Room, nowMs: number): boolean {
  const round = runningRound(room);
  if (round && (nowMs >= endOf(room, round) || !round.racers.some(isStillRacing))) {
    endRound(room, round, nowMs);
    return true;
  }
  if (!room.countdown || nowMs < room.countdown.endsAtMs) return false;
  startRound(room, nowMs);
  return true;
}

/** When `advance` next has something to do, or else when the room has been idle too long. */
export function dueAtMs(room: Room): number {
  const round = runningRound(room);
  return round ? endOf(room, round) : (room.countdown?.endsAtMs ?? room.activeAtMs + IDLE_MS);
}

/** Since when the round has had nobody racing who is here, though someone here is waiting for it. */
function desertedSinceMs(room: Room, { racers }: Round): number | undefined {
  const racing = room.seats.filter((seat) =>
    racers.some((each) => each.id === seat.id && isStillRacing(each)),
  );
  if (!hostOf(room) || racing.some(({ awaySinceMs }) => awaySinceMs === undefined)) return undefined;
  return Math.max(0, ...racing.map(({ awaySinceMs = 0 }) => awaySinceMs));
}

export function mayEndAtMs(room: Room, round: Round): number | undefined {
  const sinceMs = desertedSinceMs(room, round);
  return sinceMs === undefined ? undefined : sinceMs + RACE.graceMs;
}

/** Racers who have all gone get as long to come back as the others get after a clear. */
function endOf(room: Room, round: Round): number {
  const sinceMs = desertedSinceMs(room, round) ?? Number.POSITIVE_INFINITY;
  return Math.min(deadlineOf(round), sinceMs + RACE.lastCallMs);
}

function newRacer(seat: Seat, puzzle: Puzzle): Racer {
  return { id: seat.id, ...shownAs(seat), pace: paceOf(startRun(puzzle).state), actions: [] };
}

function startRound(room: Room, nowMs: number): void {
  room.countdown = undefined;
  const seats = seatsHere(room);
  // Someone has left during the countdown. The board stays unseen, for the next start.
  if (seats.length < RACE.minRacers) return;
  const { board } = room.deal;
  const { solution: _, ...puzzle } = endlessLevel(board);
  const racers = seats.map((seat) => newRacer(seat, puzzle));
  room.round = { number: nextRoundNumber(room), board, puzzle, startedAtMs: nowMs, racers, isOver: false };
  room.deal = newDeal(room, board.grade);
}

export function nextRoundNumber({ round }: Pick<Room, 'round'>): number {
  return (round?.number ?? 0) + 1;
}

export function endRound(room: Room, round: Round, nowMs: number): void {
  round.isOver = true;
  room.activeAtMs = nowMs;
  // Whoever has gone without making a move took no part.
  const here = seatsHere(room);
  round.racers = round.racers.filter(
    ({ id, actions }) => actions.length > 0 || here.some((seat) => seat.id === id),
  );
  const winner = winnerOf(round.racers);
  for (const seat of [...room.seats, ...(room.formerSeats ?? [])]) if (seat.id === winner?.id) seat.wins++;
}

/** What everyone may see: no key, no action of a round under way, and nothing of the next board. */
export function viewOf(room: Room, nowMs: number): RoomView {
  const { seats, deal, countdown, round } = room;
  const winner = round?.isOver ? winnerOf(round.racers) : undefined;
  return {
    grade: deal.board.grade,
    seats: seats.map(({ id, wins, awaySinceMs, ...seat }) => ({
      id,
      ...shownAs(seat),
      wins,
      isAway: awaySinceMs !== undefined,
    })),
    hostId: hostOf(room)?.id,
    isFull: seats.length >= RACE.seats && !spareSeat(room, nowMs),
    anyoneStartsAtMs: room.activeAtMs + RACE.hostIdleMs,
    countdown,
    round: round && {
      ...round,
      racers: round.racers.map(({ actions: _, ...racer }) => racer),
      mayEndAtMs: round.isOver ? undefined : mayEndAtMs(room, round),
      winningMoves: winner && lastTry(winner.actions),
    },
  };
}
