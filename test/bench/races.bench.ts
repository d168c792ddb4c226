/** How long a move takes to reach the rivals, beside a bare echo through the same rooms, with all of them racing. */
import { setTimeout as delay } from 'node:timers/promises';
import { Random } from '../../engine/core/random.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { RESTART } from '../../engine/park/race/actions.ts';
import { RACE } from '../../engine/park/race/protocol.ts';
import { openRace, Racer } from '../support/racer.ts';
import { startServer } from '../support/server.ts';
import { median, percentile, Report } from './report.ts';

const ROOMS = 50;
const GRADE = 5;
/** Each racer moves this often, and sends an echo as often. A person is slower. */
const MOVE_EVERY_MS = 2000;
const TURNS = { warmUp: 3, measured: 20 };

async function startRoom(url: string): Promise<Racer[]> {
  const code = await openRace(url, GRADE);
  const racers = [];
  for (let seat = 1; seat <= RACE.seats; seat++) racers.push(await Racer.join(url, code, `Racer ${seat}`));
  racers[0].start();
  return Promise.all(racers.map((racer) => racer.until(({ round }) => round)));
}

export default async function run(): Promise<boolean> {
  const report = new Report();
  const server = await startServer();
  try {
    const rooms = await Promise.all(Array.from({ length: ROOMS }, () => startRoom(server.url)));
    const latenciesMs = { move: [], echo: [] };
    const random = new Random('races');

    /** It plays all but the last move over and over, so that the round goes on. */
    async function race(racer: Racer, rivals: Racer[], actions: string[]): Promise<void> {
      const sentAt = { move: [], echo: [] };
      const arrivals = (kind: 'move' | 'echo', start: string) => {
        let turn = 0;
        return (data: Buffer) => {
          if (!String(data).startsWith(start)) return;
          const ms = performance.now() - sentAt[kind][turn++];
          if (turn > TURNS.warmUp) latenciesMs[kind].push(ms);
        };
      };
      racer.socket.on('message', arrivals('echo', 'echo'));
      for (const { socket } of rivals)
        socket.on('message', arrivals('move', `{"type":"pace","id":${racer.you},`));
      for (let turn = 0; turn < TURNS.warmUp + TURNS.measured; turn++) {
        await delay(random.below(MOVE_EVERY_MS));
        sentAt.move.push(performance.now());
        racer.play(actions[turn % actions.length]);
        await delay(random.below(MOVE_EVERY_MS));
        sentAt.echo.push(performance.now());
        racer.socket.send('echo');
      }
    }

    const plans = rooms.map(([host]) => [...splitMoves(host.level.solution).slice(0, -1), RESTART]);
    await Promise.all(
      rooms.flatMap((racers, room) =>
        racers.map((racer) =>
          race(
            racer,
            racers.filter((other) => other !== racer),
            plans[room],
          ),
        ),
      ),
    );
    await delay(MOVE_EVERY_MS);

    const { move, echo } = latenciesMs;
    const expected = ROOMS * RACE.seats * (RACE.seats - 1) * TURNS.measured;
    report.atLeast('moves that reached a rival', move.length, expected);
    report.note('an echo, median', median(echo), 'ms');
    report.note('a move, median', median(move), 'ms');
    report.note('an echo, 95th percentile', percentile(echo, 0.95), 'ms');
    report.note('a move, 95th percentile', percentile(move, 0.95), 'ms');
    report.atMost(
      'a move over an echo, 95th percentiles',
      percentile(move, 0.95) / percentile(echo, 0.95),
      3,
      '×',
    );
    for (const { socket } of rooms.flat()) socket.terminate();
  } finally {
    await server.close();
  }
  return report.met;
}
