/** What a player may ask of a room. A command that is refused changes nothing. */

import * as z from 'zod/mini';
import { ok, type Result, refuse } from '../../engine/core/result.ts';
import { quote } from '../../engine/level-files/finding.ts';
import { isAvatar, type Shown, shownAs } from '../../engine/park/avatar.ts';
import { isGrade } from '../../engine/park/endless/name.ts';
import { applyAction, isStillRacing, lastTry, paceOf, seatedIn } from '../../engine/park/race/actions.ts';
import { type Command, RACE, type RaceRefusal } from '../../engine/park/race/protocol.ts';
import { describeRefusal } from '../../engine/park/refusal.ts';
import { replay } from '../../engine/park/replay.ts';
import { isCleared, type ParkState } from '../../engine/park/state.ts';
import { parseName } from '../names/names.ts';
import {
  endRound,
  hostOf,
  mayEndAtMs,
  newDeal,
  nextRoundNumber,
  type Racer,
  type Room,
  type Round,
  runningRound,
  type Seat,
  seatsHere,
  spareSeat,
} from './room.ts';

/** The racer whose pace is all that has changed, or else nothing, when everyone needs to see the room again. */
export type Outcome = Result<Racer | undefined, RaceRefusal>;

const FORMER_SEATS_KEPT = 4 * RACE.seats;

const DONE: Outcome = ok(undefined);
const no = (code: RaceRefusal['code'], message: string) => refuse<RaceRefusal>({ code, message });

const count = z.int().check(z.minimum(0));
const commandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    name: z.string(),
    avatar: z.optional(z.number().check(z.refine(isAvatar))),
  }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('hidden'), isHidden: z.boolean() }),
  z.object({ type: z.literal('free'), id: count }),
  z.object({ type: z.literal('grade'), grade: z.number().check(z.refine(isGrade)) }),
  z.object({ type: z.enum(['start', 'give-up', 'end']), round: count }),
  z.object({
    type: z.literal('play'),
    round: count,
    from: count,
    actions: z.array(z.string()).check(z.maxLength(RACE.actionsAMessage)),
  }),
]);

/** Each racer's position. It is replayed from their actions when the room has been out of memory. */
const positions = new WeakMap<Racer, ParkState>();

export function parseCommand(text: string): Result<Command, RaceRefusal> {
  try {
    return ok(commandSchema.parse(JSON.parse(text)));
  } catch {
    return no('malformed', 'That is not the JSON of a command.');
  }
}

/** `hidden` is about a socket, so it is not among these. */
type SeatCommand = Exclude<Command, { type: 'hidden' }>;

export function obey(room: Room, key: string, command: SeatCommand, nowMs: number): Outcome {
  const outcome = carryOut(room, key, command, nowMs);
  if (outcome.ok) room.activeAtMs = nowMs;
  return outcome;
}

function carryOut(room: Room, key: string, command: SeatCommand, nowMs: number): Outcome {
  const seat = room.seats.find((each) => each.key === key);
  if (command.type === 'join')
    return seat ? no('repeated', 'You have a seat.') : join(room, key, command, nowMs);
  if (!seat) return no('not-seated', 'Join the room first.');
  if (command.type === 'leave') return leave(room, seat);

  if (command.type === 'grade' || command.type === 'start' || command.type === 'free') {
    const mayStandIn = command.type === 'start' && nowMs >= room.activeAtMs + RACE.hostIdleMs;
    if (seat !== hostOf(room) && !mayStandIn) return no('not-host', 'Only the host can do that.');
    if (room.countdown || runningRound(room)) return no('not-now', 'A round is under way.');
    if (command.type === 'free') return free(room, command.id);
    return command.type === 'grade' ? setGrade(room, command.grade) : start(room, seat, command.round, nowMs);
  }

  const round = runningRound(room);
  if (round?.number !== command.round)
    return no(
      'not-now',
      `That round ${command.round < nextRoundNumber(room) ? 'is over' : 'has not begun'}.`,
    );
  if (command.type === 'end') return end(room, round, seat, nowMs);
  const racer = round.racers.find(({ id }) => id === seat.id);
  if (!racer || !isStillRacing(racer)) return no('not-now', 'You are not racing.');
  if (command.type === 'play') return play(round, racer, command, nowMs);
  racer.gaveUp = true;
  return DONE;
}

function join(room: Room, key: string, { name: typed, avatar }: Shown, nowMs: number): Outcome {
  const name = parseName(typed);
  if (!name.ok)
    return refuse({ ...name.error, code: name.error.code === 'bad-name' ? 'bad-name' : 'obscene-name' });
  const former = room.formerSeats?.find((seat) => seat.key === key);
  if (room.seats.length >= RACE.seats) {
    const spare = spareSeat(room, nowMs);
    if (!spare) return no('full', `All ${RACE.seats} seats are taken.`);
    leave(room, spare);
  }
  let shown = name.value;
  for (let twin = 2; room.seats.some((seat) => seat.name === shown); twin++)
    shown = `${name.value} (${twin})`;
  room.seats.push({
    id: former?.id ?? ++room.lastSeatId,
    key,
    ...shownAs({ name: shown, avatar }),
    wins: former?.wins ?? 0,
  });
  return DONE;
}

function leave(room: Room, seat: Seat): Outcome {
  room.seats = room.seats.filter((each) => each !== seat);
  const others = room.formerSeats?.filter(({ key }) => key !== seat.key) ?? [];
  room.formerSeats = [seat, ...others].slice(0, FORMER_SEATS_KEPT);
  const racer = runningRound(room)?.racers.find(({ id }) => id === seat.id);
  if (racer && isStillRacing(racer)) racer.gaveUp = true;
  return DONE;
}

function free(room: Room, id: number): Outcome {
  const seat = room.seats.find((each) => each.id === id);
  return seat ? leave(room, seat) : no('repeated', 'That seat is free already.');
}

function setGrade(room: Room, grade: number): Outcome {
  if (grade === room.deal.board.grade) return no('repeated', 'That is the grade already.');
  room.deal = newDeal(room, grade);
  return DONE;
}

function start(room: Room, starter: Seat, number: number, nowMs: number): Outcome {
  if (number !== nextRoundNumber(room)) return no('repeated', `The next round is ${nextRoundNumber(room)}.`);
  if (seatsHere(room).length < RACE.minRacers)
    return no('too-few', `A race takes ${RACE.minRacers} players who are here.`);
  if (starter !== hostOf(room)) room.seats = [starter, ...room.seats.filter((seat) => seat !== starter)];
  room.countdown = { endsAtMs: nowMs + RACE.countdownMs };
  return DONE;
}

function end(room: Room, round: Round, asker: Seat, nowMs: number): Outcome {
  if (asker !== hostOf(room)) return no('not-host', 'Only the host can do that.');
  if (nowMs < (mayEndAtMs(room, round) ?? Number.POSITIVE_INFINITY))
    return no('not-now', 'Someone is still racing, or has only just gone.');
  endRound(room, round, nowMs);
  return DONE;
}

function play(
  round: Round,
  racer: Racer,
  { from, actions }: Extract<Command, { type: 'play' }>,
  nowMs: number,
): Outcome {
  const known = racer.actions.length;
  if (from > known) return no('out-of-order', `The room has ${known} of your actions.`);
  const fresh = actions.slice(known - from);
  if (fresh.length === 0) return no('repeated', 'The room has those actions.');
  if (from + actions.length > RACE.actions)
    return no('too-many-moves', `A round takes ${RACE.actions} actions.`);

  let state = positions.get(racer) ?? positionOf(round, racer);
  let { mostSeated } = racer.pace;
  for (const action of fresh) {
    if (isCleared(state)) return no('illegal-move', 'The board was cleared before the last action.');
    const next = applyAction(state, action);
    if (!next.ok) return no('illegal-move', `${quote(action)} is refused: ${describeRefusal(next.error)}`);
    state = next.value;
    mostSeated = Math.max(mostSeated, seatedIn(state));
  }
  positions.set(racer, state);
  racer.actions.push(...fresh);
  racer.pace = paceOf(state, mostSeated);
  if (!isCleared(state)) return ok(racer);
  // The clock may not move between two messages, and the first to arrive still wins.
  racer.finishMs = Math.max(
    nowMs - round.startedAtMs,
    ...round.racers.map(({ finishMs = -1 }) => finishMs + 1),
  );
  return DONE;
}

function positionOf({ puzzle }: Round, { actions }: Racer): ParkState {
  const state = replay(puzzle, lastTry(actions));
  if (!state.ok) throw new Error('A stored run does not replay');
  return state.value;
}
