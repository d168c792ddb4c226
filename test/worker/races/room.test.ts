import { expect, test } from 'vitest';
import { endlessLevel } from '../../../engine/park/endless/make.ts';
import { splitMoves } from '../../../engine/park/moves.ts';
import { deadlineOf } from '../../../engine/park/race/actions.ts';
import { RACE } from '../../../engine/park/race/protocol.ts';
import { obey } from '../../../worker/races/commands.ts';
import { advance, dueAtMs, newRoom, type Room, takeRoll, viewOf } from '../../../worker/races/room.ts';

const START_MS = RACE.countdownMs;

/** Each player's key is their name. */
function countingDown(...names: string[]): Room {
  const room = newRoom(1, 'seed', 0);
  for (const name of names) obey(room, name, { type: 'join', name }, 0);
  obey(room, names[0], { type: 'start', round: 1 }, 0);
  return room;
}

function racing(...names: string[]): Room {
  const room = countingDown(...names);
  advance(room, START_MS);
  return room;
}

function onlyHere(room: Room, nowMs: number, ...names: string[]) {
  takeRoll(room, new Set(names), nowMs);
  advance(room, nowMs);
}

function play(room: Room, name: string, nowMs: number, count?: number) {
  const actions = splitMoves(endlessLevel(room.round.board).solution).slice(0, count);
  return obey(room, name, { type: 'play', round: room.round.number, from: 0, actions }, nowMs).ok;
}

const racersOf = ({ round }: Room) => round.racers.map(({ name }) => name);

test('a rival who is gone for 22 ms cannot be ended on, and keeps their clear', () => {
  const room = racing('Mina', 'Sam');
  play(room, 'Mina', 50_000);
  onlyHere(room, 60_000, 'Mina');
  expect(obey(room, 'Mina', { type: 'end', round: 1 }, 60_011).ok).toBe(false);
  onlyHere(room, 60_022, 'Mina', 'Sam');
  expect(viewOf(room, 60_022).round.mayEndAtMs).toBeUndefined();
  expect(play(room, 'Sam', 60_030)).toBe(true);
});

test('a round whose last racer has gone ends by itself, but only for someone who is waiting', () => {
  const room = racing('Mina', 'Sam');
  play(room, 'Sam', 5000, 1);
  onlyHere(room, 10_000);
  expect(dueAtMs(room)).toBe(START_MS + RACE.roundMs);
  onlyHere(room, 11_000, 'Mina');
  obey(room, 'Mina', { type: 'give-up', round: 1 }, 12_000);
  expect([viewOf(room, 12_000).round.mayEndAtMs, dueAtMs(room)]).toEqual([20_000, 40_000]);
  expect([advance(room, 39_999), advance(room, 40_000)]).toEqual([false, true]);
  expect([racersOf(room), room.seats.map(({ wins }) => wins)]).toEqual([
    ['Mina', 'Sam'],
    [0, 0],
  ]);
  expect(viewOf(room, 40_000).anyoneStartsAtMs).toBe(40_000 + RACE.hostIdleMs);
});

test('a late first clear does not lengthen the round', () => {
  const room = racing('Mina', 'Sam');
  play(room, 'Mina', START_MS + RACE.roundMs - 1000);
  expect(deadlineOf(room.round)).toBe(START_MS + RACE.roundMs);
});

test('someone who has moved to another browser, or left, is not on the podium', () => {
  const room = countingDown('Mina', 'Sam', 'Old Zoe', 'Leo', 'Noticed late');
  onlyHere(room, 1000, 'Mina', 'Sam', 'Leo', 'Noticed late');
  advance(room, START_MS);
  expect(racersOf(room)).toEqual(['Mina', 'Sam', 'Leo', 'Noticed late']);
  obey(room, 'Leo', { type: 'leave' }, 5000);
  play(room, 'Mina', 9000);
  // Once the round is won, coming back deals nobody in.
  onlyHere(room, 10_000, 'Mina', 'Sam', 'Old Zoe');
  advance(room, dueAtMs(room));
  expect([room.round.isOver, racersOf(room)]).toEqual([true, ['Mina', 'Sam']]);
});

test('a countdown that leaves one racer starts no round, and shows no board', () => {
  const room = countingDown('Mina', 'Sam');
  onlyHere(room, START_MS, 'Mina');
  expect(viewOf(room, START_MS)).toMatchObject({ countdown: undefined, round: undefined });
});

test('a room that was stored while its board was being made, a candidate at a time, carries on', () => {
  const board = { grade: 3, number: 77 };
  const seats = ['Mina', 'Sam'].map((name, at) => ({ id: at + 1, key: name, name, wins: 2 }));
  const room = {
    seed: 's',
    seats,
    lastSeatId: 2,
    deal: { board, step: 4 },
    countdown: {},
    activeAtMs: 0,
  } as Room;
  advance(room, 10);
  expect(endlessLevel(board)).toMatchObject(room.round.puzzle);
  play(room, 'Sam', 20);
  obey(room, 'Mina', { type: 'leave' }, 30);
  advance(room, 30);
  obey(room, 'Mina', { type: 'join', name: 'Mina' }, 40);
  expect(viewOf(room, 40).seats.map(({ name, wins }) => `${name} ${wins}`)).toEqual(['Sam 3', 'Mina 2']);
});
