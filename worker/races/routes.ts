import { Hono } from 'hono';
import * as z from 'zod/mini';
import { isGrade, TOP_GRADE } from '../../engine/park/endless/name.ts';
import { CODE_LENGTH, clubIdIn, parseRaceCode, raceCode } from '../../engine/park/race/code.ts';
import { type Dismissal, type Notice, SOCKET_PROTOCOL } from '../../engine/park/race/protocol.ts';
import { API_VERSION, API_VERSION_PARAM } from '../../engine/site/api-version.ts';
import { jsonBody } from '../http/body.ts';
import { ApiError } from '../http/errors.ts';
import { isForeign, limitByAddress } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import { causeOf, log } from '../runtime/log.ts';

/** `POST /api/races`. What is said in the room is in `engine/park/race/protocol.ts`. */
export interface RaceAnswer {
  readonly race: { readonly code: string };
}

const GRADE_RULE = `must be a whole number from 1 to ${TOP_GRADE}`;
const raceBody = z.object({ grade: z.number(GRADE_RULE).check(z.refine(isGrade, GRADE_RULE)) });
const SEAT_KEY = /^[0-9a-f]{32}$/;

/** Gives the code of the room that a club's link leads to, if it still leads anywhere. */
type FindClubRoom = (c: AppContext, code: string) => Promise<string | undefined>;

export function raceRoutes(findClubRoom: FindClubRoom) {
  const races = new Hono<AppEnv>();
  // Outside the chain, since it is no call for Hono's client.
  races.get('/races/:code/socket', limitByAddress('RACE_LIMIT'), (c) => openSocket(c, findClubRoom));
  return races.post('/races', limitByAddress('RACE_LIMIT'), jsonBody(raceBody), async (c) => {
    const code = raceCode(crypto.getRandomValues(new Uint32Array(CODE_LENGTH)));
    // With no location hint, the room starts beside this first caller, its host. It never talks to a database.
    await reach(() => c.env.RACES.getByName(code).open(c.req.valid('json').grade));
    return c.json<RaceAnswer, 201>({ race: { code } }, 201);
  });
}

async function openSocket(c: AppContext, findClubRoom: FindClubRoom): Promise<Response> {
  if (isForeign(c)) throw new ApiError('foreign-origin', 'A race is open only to pages of this site.');
  const code = parseRaceCode(c.req.param('code') ?? '');
  if (!code) throw new ApiError('not-found', `A race's code is ${CODE_LENGTH} consonants.`);
  // A browser can give a socket no header but its protocols. Unlike the address, they are in no log.
  const [protocol, offeredKey] = (c.req.header('Sec-WebSocket-Protocol') ?? '')
    .split(',', 2)
    .map((each) => each.trim());
  const isOffered = protocol === SOCKET_PROTOCOL;
  const key = (isOffered ? offeredKey : c.req.query('key')) ?? '';
  if (!SEAT_KEY.test(key)) throw new ApiError('malformed', '"key" must be 32 hex digits.');
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket')
    throw new ApiError('malformed', 'This route takes only a WebSocket.');
  const isTooOld = Number(c.req.query(API_VERSION_PARAM)) < API_VERSION;
  const room = clubIdIn(code) ? await findClubRoom(c, code) : code;
  const answer = isTooOld ? turnAway('too-old') : room ? await enter(c, room, key) : turnAway('replaced');
  if (!isOffered || !answer.webSocket) return answer;
  const headers = { 'Sec-WebSocket-Protocol': SOCKET_PROTOCOL };
  return new Response(null, { status: 101, webSocket: answer.webSocket, headers });
}

function enter(c: AppContext, code: string, key: string): Promise<Response> {
  // A request of our own, because partyserver reads some headers and parameters as orders.
  const request = new Request('https://room/', { headers: { Upgrade: 'websocket', 'Seat-Key': key } });
  return reach(() => c.env.RACES.getByName(code).fetch(request));
}

/** A page cannot read why a handshake was refused, so it gets a socket that says why. No room is woken. */
function turnAway(why: Dismissal): Response {
  const { 0: theirs, 1: ours } = new WebSocketPair();
  ours.accept();
  ours.send(JSON.stringify({ type: 'dismissed', why } satisfies Notice));
  ours.close(1000, why);
  return new Response(null, { status: 101, webSocket: theirs });
}

async function reach<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  try {
    return await call();
  } catch (error) {
    log('warn', 'race-unreachable', { cause: causeOf(error) });
    throw new ApiError('unavailable', "The race's room is not answering.");
  }
}
