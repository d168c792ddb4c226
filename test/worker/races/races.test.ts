import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ogs from 'open-graph-scraper';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { splitMoves } from '../../../engine/park/moves.ts';
import { guestsOf, placesOf } from '../../../engine/park/race/actions.ts';
import { HEARTBEAT, RACE } from '../../../engine/park/race/protocol.ts';
import { API_VERSION } from '../../../engine/site/api-version.ts';
import { sendsUntilBaysAreFull } from '../../browser/harness/runs.ts';
import { STUCK_TO_LINKS } from '../../support/links.ts';
import { openRace, Racer } from '../../support/racer.ts';
import { startServer } from '../../support/server.ts';
import { expectRefusal, noonOf, TODAY, Visitor } from '../support.ts';
import { kept, MINUTE_MS, useRaces } from './support.ts';

const { server, pass, startRound } = useRaces();

async function lobby(...names: string[]) {
  const code = await openRace(server.url);
  const racers: Racer[] = [];
  for (const name of names) racers.push(kept(await Racer.join(server.url, code, name)));
  await Promise.all(racers.map((racer) => racer.until(({ seats }) => seats.length === names.length)));
  return racers;
}

/** The code of the refusal that a message gets. */
async function refusalOf(racer: Racer, message: object | string) {
  const before = racer.notices.length;
  racer.socket.send(
    typeof message === 'string' || Buffer.isBuffer(message) ? message : JSON.stringify(message),
  );
  const find = () => racer.notices.slice(before).find(({ type }) => type === 'refused');
  await racer.until(find);
  return find().code;
}

const firstMoves = (racer: Racer, count: number) =>
  splitMoves(racer.level.solution).slice(0, count).join(' ');
const laterMoves = (racer: Racer, from: number) => splitMoves(racer.level.solution).slice(from).join(' ');

test('a race is opened without an account, at a grade from 1 to 10', async () => {
  const visitor = new Visitor(server);
  const open = (body: unknown, headers?) => visitor.send('POST', '/api/races', body, headers);
  const [first, second] = [await open({ grade: 10 }), await open({ grade: 10 })];
  expect([first.status, first.json]).toEqual([201, { race: { code: expect.stringMatching(/^[a-z]{10}$/) } }]);
  expect(second.json).not.toEqual(first.json);
  for (const grade of [0, 11, 2.5, '3', undefined])
    expectRefusal(await open({ grade }), 400, 'malformed', /grade/);
  expectRefusal(await open({ grade: 1 }, { Origin: 'https://example.com' }), 403, 'foreign-origin');
});

test('its link unfurls as an invitation with a card, whatever a message leaves stuck to it', async () => {
  const [visitor, link] = [new Visitor(server), '/race/bcdfghjkmn?lang=en'];
  const page = await visitor.get(link);
  const { ogTitle, ogUrl, ogImage } = (await ogs({ html: page.text })).result;
  expect([page.status, ogTitle, ogUrl]).toEqual([200, 'Race me! · Bustle Park', server.url + link]);
  expect((await fetch(ogImage[0].url)).headers.get('Content-Type')).toBe('image/png');
  for (const stuck of [...STUCK_TO_LINKS.map((text) => link + text), '/race/BCDFGHJKMN?lang=en'])
    expect((await visitor.get(stuck)).text, stuck).toBe(page.text);
  expect((await visitor.get('/race/bcdfghjkmn')).text).toContain('한 판 붙자!');
  expect((await visitor.get('/race/bcd')).status).toBe(404);
});

test('a whole race: a hidden board, live paces, times by the room, a tally and a rematch', async () => {
  const [mina, sam] = await lobby('Mina', 'Sam');
  expect(await refusalOf(sam, { type: 'start', round: 1 })).toBe('not-host');
  mina.send({ type: 'grade', grade: 4 });
  mina.start();
  await sam.until(({ countdown }) => countdown?.endsAtMs);
  await pass(RACE.countdownMs - 1, sam.code);
  const { room } = (await server.inspectRace(sam.code)).stored;
  expect(JSON.stringify(sam.notices)).not.toMatch(new RegExp(`puzzle|"number"|${room.seed}|${mina.key}`));
  await pass(1, sam.code);
  await Promise.all([mina, sam].map((racer) => racer.until(({ round }) => round)));
  const { solution, ...puzzle } = sam.level;
  expect([sam.round.board, sam.round.puzzle]).toEqual([{ grade: 4, number: room.deal.board.number }, puzzle]);

  sam.play(sendsUntilBaysAreFull(puzzle));
  await mina.until(({ round }) => round.racers[1].pace.isStalled);
  expect(mina.round.racers[1].pace.baysInUse).toBe(puzzle.bays);
  await pass(41_500);
  sam.play(`restart ${solution}`);
  await mina.until(({ round }) => round.racers[1].finishMs);
  expect(mina.round).toMatchObject({ isOver: false, racers: [{}, { finishMs: 41_500 }] });
  expect(JSON.stringify(mina.notices)).not.toContain(solution);
  // The clock has not moved, and the first to arrive is still first.
  mina.play(solution);
  await mina.until(({ round }) => round.isOver);
  expect(
    placesOf(mina.round.racers).map(({ racer, place }) => [racer.name, place, racer.pace.seated]),
  ).toEqual([
    ['Sam', 1, guestsOf(puzzle)],
    ['Mina', 2, guestsOf(puzzle)],
  ]);
  expect([mina.round.winningMoves, mina.room.seats.map(({ wins }) => wins)]).toEqual([solution, [0, 1]]);

  expect(await refusalOf(mina, { type: 'start', round: 1 })).toBe('repeated');
  await sam.until(({ round }) => round.isOver);
  await startRound([mina, sam]);
  expect([sam.round.number, sam.round.puzzle.id === puzzle.id]).toEqual([2, false]);
  expect(await refusalOf(sam, { type: 'play', round: 1, from: 0, actions: ['a'] })).toBe('not-now');
});

test('after five minutes places go by the most guests seated, nobody wins, and a late move does not count', async () => {
  const [mina, sam, zoe] = await startRound(await lobby('Mina', 'Sam', 'Zoe'));
  sam.play(`${firstMoves(sam, splitMoves(sam.level.solution).length - 1)} restart`);
  await zoe.until(({ round }) => round.racers[1].pace.mostSeated);
  await pass(RACE.roundMs);
  mina.play(mina.level.solution);
  await zoe.until(({ round }) => round.isOver);
  expect(placesOf(zoe.round.racers).map(({ racer, place }) => `${place} ${racer.name}`)).toEqual([
    '1 Sam',
    '2 Mina',
    '2 Zoe',
  ]);
  expect([zoe.round.winningMoves, zoe.room.seats.map(({ wins }) => wins)]).toEqual([undefined, [0, 0, 0]]);
});

test('the first clear leaves the others thirty seconds, and a clear after that is told so', async () => {
  const [mina, sam, zoe] = await startRound(await lobby('Mina', 'Sam', 'Zoe'));
  mina.play(mina.level.solution);
  await mina.until(({ round }) => round.racers[0].finishMs === 0);
  await pass(RACE.lastCallMs - 1, mina.code);
  sam.play(sam.level.solution);
  await mina.until(({ round }) => round.racers[1].finishMs);
  await pass(1, mina.code);
  await zoe.until(({ round }) => round.isOver);
  const late = { type: 'play', round: 1, from: 0, actions: splitMoves(zoe.level.solution) };
  expect([await refusalOf(zoe, late), zoe.notices.at(-1).message]).toEqual([
    'not-now',
    'That round is over.',
  ]);
});

describe('coming and going', () => {
  test('a racer who drops comes back to their seat and position, and is host again', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    mina.play(firstMoves(mina, 3));
    mina.socket.close();
    await sam.until(({ seats }) => seats[0].isAway);
    expect(sam.room.hostId).toBe(sam.you);
    const back = kept(await mina.reconnect());
    expect([back.you, back.room.hostId, back.actions]).toEqual([mina.you, mina.you, mina.actions]);
    back.play(laterMoves(back, 3));
    await sam.until(({ round }) => round.racers[0].finishMs !== undefined);
  });

  test('an eviction loses no seat, board or finish, and unsaved moves are simply sent again', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    mina.play(firstMoves(mina, 2));
    await pass(20_000);
    sam.play(sam.level.solution);
    await mina.until(({ round }) => round.racers[1].finishMs);
    mina.play(splitMoves(mina.level.solution)[2]);
    await sam.until(() => sam.notices.filter(({ type }) => type === 'pace').length === 2);
    await server.evict('RACES', mina.code);
    await Promise.all([mina.closed, sam.closed]);

    const back = kept(await mina.reconnect());
    expect(back.round).toMatchObject({ puzzle: mina.round.puzzle, racers: [{}, { finishMs: 20_000 }] });
    expect(back.actions).toEqual(mina.actions.slice(0, Math.max(2, back.actions.length)));
    back.send({ type: 'play', round: 1, from: 0, actions: splitMoves(back.level.solution) });
    await back.until(({ round }) => round.isOver);
  });

  test('a round goes on after the whole server is replaced, as by a release', async () => {
    const dataDir = await mkdtemp(join(tmpdir(), 'bustle-race-'));
    const nowMs = noonOf(TODAY);
    let running = await startServer({ dataDir, now: nowMs, frozen: true });
    onTestFinished(() => running.close().then(() => rm(dataDir, { recursive: true })));
    const code = await openRace(running.url);
    const mina = await Racer.join(running.url, code, 'Mina');
    await Racer.join(running.url, code, 'Sam');
    mina.start();
    await mina.until(({ countdown }) => countdown?.endsAtMs);
    await running.setNow(nowMs + RACE.countdownMs);
    await running.inspectRace(code, true);
    await mina.until(({ round }) => round);
    await running.close();

    running = await startServer({ dataDir, now: nowMs + RACE.countdownMs + 30_000, frozen: true });
    const back = await new Racer(running.url, code, mina.key).until(({ round }) => round);
    back.play(mina.level.solution);
    await back.until(({ round }) => round.racers[0].finishMs === 30_000);
  });

  test('a second tab takes the seat over', async () => {
    const [mina] = await lobby('Mina');
    const second = kept(await mina.reconnect());
    expect([await mina.closed, second.you]).toEqual(['elsewhere', mina.you]);
    expect(kept(await second.reconnect()).room.seats).toMatchObject([{ isAway: false }]);
  });

  test('the room outlives its host; a latecomer watches, and races next', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    const late = kept(await Racer.join(server.url, mina.code, 'Late'));
    expect(await refusalOf(late, { type: 'play', round: 1, from: 0, actions: ['a'] })).toBe('not-now');
    mina.send({ type: 'leave' });
    sam.play(firstMoves(sam, 6));
    await late.until(({ round }) => round.racers[0].gaveUp && round.racers[1].pace.seated > 0);
    sam.send({ type: 'give-up', round: 1 });
    await Promise.all([sam, late].map((racer) => racer.until(({ round }) => round.isOver)));
    await startRound([sam, late]);
    expect(late.round.racers.map(({ name }) => name)).toEqual(['Sam', 'Late']);
  });

  test('the host can end a round that waits only for people who are away, after a grace', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    mina.play(mina.level.solution);
    expect(await refusalOf(mina, { type: 'end', round: 1 })).toBe('not-now');
    sam.socket.close();
    await mina.until(({ seats }) => seats[1].isAway);
    await pass(RACE.graceMs - 1);
    expect(await refusalOf(mina, { type: 'end', round: 1 })).toBe('not-now');
    await pass(1);
    mina.send({ type: 'end', round: 1 });
    await mina.until(({ round }) => round.isOver);
    expect(mina.round.racers.map(({ name }) => name)).toEqual(['Mina']);
    expect(await refusalOf(mina, { type: 'start', round: 2 })).toBe('too-few');
  });

  test('a host who has lost signal is away within 15 s, and a room with nobody waiting calls no roll', async () => {
    const code = await openRace(server.url);
    const silent = new WebSocket(`${server.url}/api/races/${code}/socket`, ['race', 'a'.repeat(32)]);
    await once(silent, 'message');
    silent.send(JSON.stringify({ type: 'join', name: 'Mina' }));
    await once(silent, 'message');
    expect((await server.inspectRace(code)).alarmInMs).toBeGreaterThan(30 * MINUTE_MS);
    const sam = kept(await Racer.join(server.url, code, 'Sam'));
    expect((await server.inspectRace(code)).alarmInMs).toBeLessThan(15_000);
    const closed = once(silent, 'close');
    await pass(HEARTBEAT.silenceMs, code);
    expect(String((await closed)[1])).toBe('silent');
    await sam.until(({ seats, hostId }) => seats[0].isAway && hostId === sam.you);
    expect((await server.inspectRace(code, true)).alarmInMs).toBeGreaterThan(30 * MINUTE_MS);
  });

  test('a hidden page is away, is left out of a start, and is dealt in when it is shown again', async () => {
    const [mina, sam, zoe] = await lobby('Mina', 'Sam', 'Zoe');
    mina.send({ type: 'hidden', isHidden: true });
    await sam.until(({ hostId }) => hostId === sam.you);
    await startRound([sam, zoe]);
    expect(sam.round.racers.map(({ name }) => name)).toEqual(['Sam', 'Zoe']);
    mina.send({ type: 'hidden', isHidden: false });
    await mina.until(({ hostId, round }) => hostId === mina.you && round?.racers.length === 3);
    mina.play(mina.level.solution);
    await sam.until(({ round }) => round.racers[2].finishMs === 0);
  });

  test('anyone can start for a host who has walked away from an open page, and is then the host', async () => {
    const [, sam] = await lobby('Mina', 'Sam');
    await pass(RACE.hostIdleMs - 1);
    expect(await refusalOf(sam, { type: 'start', round: 1 })).toBe('not-host');
    await pass(1);
    expect(await refusalOf(sam, { type: 'free', id: 1 })).toBe('not-host');
    await startRound([sam]);
    expect(sam.room.hostId).toBe(sam.you);
  });

  test('the host can free a seat, and whoever joins again has their wins', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    // Sam is gone before the round ends, which is when its win is counted.
    sam.play(sam.level.solution);
    sam.send({ type: 'leave' });
    await mina.until(({ seats }) => seats.length === 1);
    mina.send({ type: 'give-up', round: 1 });
    await sam.until(({ round }) => round.isOver);
    sam.send({ type: 'join', name: 'Sam' });
    await sam.until(({ seats }) => seats[1]?.wins === 1);
    mina.send({ type: 'free', id: sam.you });
    await sam.until(() => sam.you === undefined);
    sam.send({ type: 'join', name: 'Samuel' });
    await sam.until(() => sam.you);
    expect(sam.room.seats[1]).toEqual({ id: 2, name: 'Samuel', wins: 1, isAway: false });
  });

  test('a ninth is told that the room is full, until a seat has been empty for two minutes', async () => {
    const racers = await lobby(...Array(RACE.seats).fill('Mina'));
    expect(racers[0].room.seats.map(({ name }) => name).slice(0, 3)).toEqual([
      'Mina',
      'Mina (2)',
      'Mina (3)',
    ]);
    racers[3].socket.close();
    const ninth = await kept(new Racer(server.url, racers[0].code)).until(({ seats }) => seats[3].isAway);
    expect([ninth.room.isFull, await refusalOf(ninth, { type: 'join', name: 'Nine' })]).toEqual([
      true,
      'full',
    ]);
    await pass(2 * MINUTE_MS);
    ninth.send({ type: 'join', name: 'Nine' });
    await ninth.until(() => ninth.you);
    expect(ninth.room.seats.map(({ id }) => id)).toEqual([1, 2, 3, 5, 6, 7, 8, 9]);
  });

  test('a room deletes itself after an idle hour, and a code that names none stores nothing', async () => {
    const [mina] = await lobby('Mina');
    expect(await pass(59 * MINUTE_MS, mina.code)).toMatchObject({
      stored: { room: {} },
      alarmInMs: expect.any(Number),
    });
    expect(await pass(MINUTE_MS, mina.code)).toEqual({ stored: {}, alarmInMs: null });
    expect(await mina.closed).toBe('ended');
    for (const code of [mina.code, 'zzzzzzzzzz']) {
      expect(await new Racer(server.url, code).closed).toBe('ended');
      expect(await server.inspectRace(code)).toEqual({ stored: {}, alarmInMs: null });
    }
  });
});

describe('refusals', () => {
  test('a bad message is named, and changes nothing', async () => {
    const [mina, sam] = await startRound(await lobby('Mina', 'Sam'));
    mina.play(firstMoves(mina, 2));
    const play = (from: number, actions: unknown) => ({ type: 'play', round: 1, from, actions });
    const next = splitMoves(mina.level.solution)[2];
    const stranger = await kept(new Racer(server.url, mina.code)).until(() => true);
    const cases = [
      [mina, 'hello', 'malformed'],
      [mina, Buffer.from('{}'), 'malformed'],
      [mina, { type: 'chat', text: 'hi' }, 'malformed'],
      [mina, play(-1, ['a']), 'malformed'],
      [mina, play(0, mina.actions), 'repeated'],
      [mina, play(5, [next]), 'out-of-order'],
      [mina, play(2, [next, 'z']), 'illegal-move'],
      [mina, play(2, ['bay']), 'illegal-move'],
      [mina, play(2, [...splitMoves(laterMoves(mina, 2)), 'restart']), 'illegal-move'],
      [mina, { type: 'grade', grade: 2 }, 'not-now'],
      [mina, { type: 'join', name: 'Again' }, 'repeated'],
      [stranger, play(0, ['a']), 'not-seated'],
      [stranger, { type: 'join', name: ' ' }, 'bad-name'],
      [stranger, { type: 'join', name: 'fuck' }, 'obscene-name'],
    ] as const;
    for (const [racer, message, code] of cases)
      expect(await refusalOf(racer, message), JSON.stringify(message)).toBe(code);
    mina.play(laterMoves(mina, 2));
    await sam.until(({ round }) => round.racers[0].finishMs !== undefined);
  });

  test('an oversized or too-frequent message closes only its own socket', async () => {
    const [mina, sam, zoe] = await startRound(await lobby('Mina', 'Sam', 'Zoe'));
    sam.socket.send('x'.repeat(RACE.messageLength + 1));
    for (let count = 0; count < 60; count++) zoe.play('restart');
    expect([await sam.closed, await zoe.closed]).toEqual(['too-large', 'too-frequent']);
    mina.play(mina.level.solution);
    await mina.until(({ round }) => round.racers[0].finishMs !== undefined);
    expect(kept(await zoe.reconnect()).actions.length).toBeLessThanOrEqual(40);
  });

  test('a round takes only so many actions', async () => {
    const [mina] = await startRound(await lobby('Mina', 'Sam'));
    while (mina.actions.length < RACE.actions) mina.play('restart '.repeat(RACE.actionsAMessage));
    expect(await refusalOf(mina, { type: 'play', round: 1, from: RACE.actions, actions: ['restart'] })).toBe(
      'too-many-moves',
    );
  });

  test('a socket from another origin or without a key is turned away, and one of an old page is told to reload', async () => {
    const [mina] = await lobby('Mina');
    const statusOf = async (url: string, origin: string, protocols: string[]) =>
      (await once(new WebSocket(url, protocols, { origin }), 'unexpected-response'))[1].resume().statusCode;
    expect(await statusOf(mina.socket.url, 'https://example.com', ['race', mina.key])).toBe(403);
    expect(await statusOf(mina.socket.url, server.url, ['race'])).toBe(400);
    const path = `/api/races/${mina.code}/socket?key=${mina.key}`;
    expectRefusal(await new Visitor(server).get(path), 400, 'malformed', /WebSocket/);
    const byAddress = new WebSocket(`${mina.socket.url}?key=${'0'.repeat(32)}`);
    expect(JSON.parse((await once(byAddress, 'message'))[0]).type).toBe('room');
    byAddress.close();
    await once(byAddress, 'close');

    for (const [version, first] of [
      [API_VERSION - 1, { type: 'dismissed', why: 'too-old' }],
      [API_VERSION, { type: 'room' }],
    ]) {
      const page = new WebSocket(`${mina.socket.url}?api-version=${version}`, ['race', 'b'.repeat(32)]);
      expect(JSON.parse((await once(page, 'message'))[0])).toMatchObject(first);
      page.close();
    }
  });

  test('past 24 sockets the earliest onlooker makes way, so a crowd keeps nobody from a seat', async () => {
    const [mina] = await lobby('Mina');
    const look = () => kept(new Racer(server.url, mina.code)).until(() => true);
    const earliest = await look();
    await pass(1);
    for (let count = 2; count < 24; count++) await look();
    expect(kept(await Racer.join(server.url, mina.code, 'Sam')).room.seats).toHaveLength(2);
    expect(await earliest.closed).toBe('crowded');
    expect(kept(await mina.reconnect()).you).toBe(mina.you);
  });
});
