import { dailyLevel } from '../../engine/park/daily.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import type { ClubBody, ClubsAnswer } from '../../worker/clubs/types.ts';
import type { TestServer } from '../support/server.ts';
import { DATE, PAST_DATE } from './scenes.ts';

export const NAMES = [
  '별사탕',
  'Mina',
  'Teacup Captain',
  '솜사탕구름',
  'Otto',
  '回転木馬',
  'Popcorn',
  '가장 긴 이름은 스무 글자까지 돼요',
];

/** Made-up players who have cleared the day's park and an earlier one, so that rankings and replays are not empty. */
export async function addPlayers(server: TestServer): Promise<void> {
  for (const date of [PAST_DATE, DATE]) {
    await server.setNow(`${date}T03:00:00Z`);
    await addPlayersOn(date, server.url);
  }
}

async function post(url: string, path: string, body: object, cookie = ''): Promise<Response> {
  const response = await fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { cookie },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`POST /api/${path}: ${await response.text()}`);
  return response;
}

/** Signs a player up, and gives their cookie. */
async function addPlayer(url: string, name: string): Promise<string | undefined> {
  return (await post(url, 'players', { name })).headers.get('set-cookie')?.split(';')[0];
}

/** The cookies of those who have cleared each date's park, by the server's address and the date. */
const cookies = new Map<string, (string | undefined)[]>();

async function addPlayersOn(date: string, url: string): Promise<void> {
  const moves = dailyLevel(date).solution;
  const added = [];
  for (const [index, name] of NAMES.entries()) {
    const cookie = await addPlayer(url, name);
    const times = splitMoves(moves).map((_, move) => (move + 1) * (2400 + index * 730));
    await post(url, `daily/${date}/scores`, { moves, times, tries: 1 + (index % 3) }, cookie);
    added.push(cookie);
  }
  cookies.set(url + date, added);
}

/** A player can be in ten clubs, so each leaves some earlier ones. One has a namesake, who has yet to play. */
export async function addClubMembers(url: string, invite: string): Promise<void> {
  const played = cookies.get(url + DATE) ?? [];
  for (const cookie of [...played.slice(0, 3), played.at(-1), await addPlayer(url, 'Mina')]) {
    const headers = { cookie: cookie ?? '' };
    const { clubs } = (await (await fetch(`${url}/api/me/clubs`, { headers })).json()) as ClubsAnswer;
    for (const { id } of clubs.slice(7))
      await fetch(`${url}/api/clubs/${id}/members/me`, { method: 'DELETE', headers });
    await post(url, 'clubs/join', { invite }, cookie);
  }
}

/** Gives its invitation. */
export async function madeUpClub(url: string): Promise<string> {
  const founded = await post(url, 'clubs', { name: '3학년 2반 Friends' }, await addPlayer(url, 'Otto'));
  return ((await founded.json()) as ClubBody).club.invite;
}
