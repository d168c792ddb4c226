import { dailyLevel } from '../../engine/park/daily.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { DATE } from './scenes.ts';

const NAMES = [
  '별사탕',
  'Mina',
  'Teacup Captain',
  '솜사탕구름',
  'Otto',
  '回転木馬',
  'Popcorn',
  '가장 긴 이름은 스무 글자까지 돼요',
];

/** Made-up players who have cleared the day's park, so that its ranking is not empty. */
export async function addPlayers(url: string): Promise<void> {
  const moves = dailyLevel(DATE).solution;
  const post = async (path: string, body: object, cookie = ''): Promise<Response> => {
    const response = await fetch(`${url}/api/${path}`, {
      method: 'POST',
      headers: { cookie },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`POST /api/${path}: ${await response.text()}`);
    return response;
  };
  for (const [index, name] of NAMES.entries()) {
    const [cookie] = (await post('players', { name })).headers.get('set-cookie')?.split(';') ?? [];
    const times = splitMoves(moves).map((_, move) => (move + 1) * (2400 + index * 730));
    await post(`daily/${DATE}/scores`, { moves, times }, cookie);
  }
}
