/** Preview cards beside a route that does nothing, one request at a time, all in one workerd. */
import { Agent, get } from 'node:http';
import { FIELDS, OPPONENTS } from '../../engine/chunkey/roster.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { addDays, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { CAT_ROOMS } from '../../worker/boards/shipped.ts';
import { GAME_CARD } from '../../worker/cards/card.ts';
import { startServer } from '../support/server.ts';
import { median, percentile, Report } from './report.ts';

const ROUNDS = 6;
const BOARDS_A_ROUND = LEVEL_COUNT / ROUNDS;
const MAX_TRIVIAL_REQUESTS = 8;
const BURST = 24;

const TRIVIAL = '/api/test-control/trivial';
const panelOf = (board: number | string, seconds = 83) => `/c/${board}/${seconds}/3/1/card.png`;

/** Each game in turn, with a record that has not been lettered before. */
const arcadeCardOf = (number: number) =>
  `/vs/${
    [
      `prism/${number}/${100 + number}/0`,
      `cat/${1 + (number % 36)}/${CAT_ROOMS[number % 36].perfect_moves}/1`,
      `dodge/${123_000 + number}/${4000 + number}/${number}`,
      `chunkey/${OPPONENTS[number % OPPONENTS.length]}/${FIELDS[number % FIELDS.length]}/7/${number % 7}`,
    ][Math.floor(number / ROUNDS) % 4]
  }/v1/card.png`;

/** Until the last byte. The body is not kept: decoding a picture as text would take as long as making it. */
function latencyMs(url: string, agent: Agent): Promise<number> {
  const sentAt = performance.now();
  return new Promise((resolve, reject) => {
    get(url, { agent }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on('end', () => resolve(performance.now() - sentAt));
    }).on('error', reject);
  });
}

export default async function run(): Promise<boolean> {
  const report = new Report();
  const server = await startServer({ now: '2027-01-01T12:00:00+09:00' });
  const agent = new Agent({ keepAlive: true });
  async function timesOf(paths: string[]): Promise<number[]> {
    const times = [];
    for (const path of paths) times.push(await latencyMs(server.url + path, agent));
    return times;
  }
  const timeOf = async (paths: string[]) => median(await timesOf(paths));
  try {
    await timeOf(Array(300).fill(TRIVIAL));
    await timeOf(['/api/health']);
    report.note("the process's first card", await timeOf([panelOf(LEVEL_COUNT / 2)]), 'ms');

    const rounds: Record<string, number>[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const numbers = Array.from({ length: BOARDS_A_ROUND }, (_, index) => 1 + round + index * ROUNDS);
      const [played, unopened] = [0, LEVEL_COUNT].map((skip) =>
        numbers.map((number) => addDays(FIRST_PARK_DATE, skip + number)),
      );
      // A deployment stores every park in D1, and the first player to open one copies it to KV.
      for (const date of [...played, ...unopened])
        await server.sql('insert into dailies values (?, ?)', date, JSON.stringify(dailyLevel(date)));
      await timeOf(played.map((date) => `/api/daily/${date}`));
      await server.restart();
      rounds.push({
        trivial: await timeOf(Array(100).fill(TRIVIAL)),
        file: await timeOf(Array(BOARDS_A_ROUND).fill(GAME_CARD)),
        level: await timeOf(numbers.map((number) => panelOf(number))),
        master: await timeOf(numbers.map((number) => panelOf(`e${11 + (round % 5)}-${number}`))),
        arcade: await timeOf(numbers.map(arcadeCardOf)),
        played: await timeOf(played.map((date) => panelOf(date))),
        again: await timeOf(played.map((date) => panelOf(date, 84))),
        unopened: await timeOf(unopened.map((date) => panelOf(date))),
      });
    }

    const ratio = (name: string) => median(rounds.map((times) => times[name] / times.trivial));
    report.note('a trivial request', median(rounds.map(({ trivial }) => trivial)), 'ms');
    report.note('a card that is a static file', ratio('file'), '×');
    report.atMost('a level that the isolate has not served', ratio('level'), MAX_TRIVIAL_REQUESTS, '×');
    report.atMost('a daily park that it has not served', ratio('played'), MAX_TRIVIAL_REQUESTS, '×');
    report.atMost('a Master board', ratio('master'), MAX_TRIVIAL_REQUESTS, '×');
    report.atMost('a challenge in an arcade game', ratio('arcade'), MAX_TRIVIAL_REQUESTS, '×');
    report.note('another record on that park', ratio('again'), '×');
    report.note('a park that nobody has opened, so is not yet in KV', ratio('unopened'), '×');

    const burst = Array.from({ length: BURST }, (_, index) => panelOf(LEVEL_COUNT - index));
    const [beside] = await Promise.all([
      timesOf(Array(20).fill(TRIVIAL)),
      ...burst.map((path) => latencyMs(server.url + path, agent)),
    ]);
    report.note(`the slowest trivial request beside ${BURST} cards at once`, percentile(beside, 1), 'ms');
  } finally {
    agent.destroy();
    await server.close();
  }
  return report.met;
}
