// A player of races who has no browser. It needs no test runner, so the screenshots and benchmarks use it too.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { present } from '../../engine/core/result.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import {
  type Command,
  type Dismissal,
  HEARTBEAT,
  type Notice,
  type RoomView,
} from '../../engine/park/race/protocol.ts';

/** It only catches hangs. */
const PATIENCE_MS = 60_000;

export async function openRace(origin: string, grade = 1): Promise<string> {
  const request = { method: 'POST', headers: { Connection: 'close' }, body: JSON.stringify({ grade }) };
  const response = await fetch(`${origin}/api/races`, request);
  if (response.status !== 201) throw new Error(await response.text());
  return ((await response.json()) as { race: { code: string } }).race.code;
}

export class Racer {
  readonly socket: WebSocket;
  readonly notices: Notice[] = [];
  /** Resolves when the socket is done with, to the room's reason if it gave one. */
  readonly closed: Promise<Dismissal | undefined>;
  you: number | undefined;
  /** All that it has done this round. */
  actions: readonly string[] = [];
  private view: RoomView | undefined;

  constructor(
    readonly origin: string,
    readonly code: string,
    readonly key = randomBytes(16).toString('hex'),
    cookie = '',
  ) {
    this.socket = new WebSocket(`${origin.replace('http', 'ws')}/api/races/${code}/socket`, ['race', key], {
      origin,
      headers: { Cookie: cookie },
    });
    this.closed = new Promise((resolve) => {
      this.socket.on('close', () => resolve(undefined));
      this.socket.on('dismissed', resolve);
    });
    this.socket.on('error', () => {});
    this.socket.on('open', () => {
      const beat = () => this.socket.send(HEARTBEAT.ask);
      const timer = setInterval(beat, HEARTBEAT.everyMs).unref();
      this.socket.on('close', () => clearInterval(timer));
      beat();
    });
    this.socket.on('message', (data) => String(data).startsWith('{') && this.hear(JSON.parse(String(data))));
  }

  /** Resolves once it has a seat. */
  static async join(origin: string, code: string, name: string): Promise<Racer> {
    const racer = await new Racer(origin, code).until(() => true);
    racer.send({ type: 'join', name });
    return racer.until(() => racer.you !== undefined);
  }

  get room(): RoomView {
    return present(this.view, 'the room');
  }

  get round() {
    return present(this.room.round, 'a round');
  }

  /** The board with its solution, which the room never tells. */
  get level() {
    return endlessLevel(this.round.board);
  }

  send(command: Command): void {
    this.socket.send(JSON.stringify(command));
  }

  start(): void {
    this.send({ type: 'start', round: (this.room.round?.number ?? 0) + 1 });
  }

  play(moves: string): void {
    const actions = splitMoves(moves);
    this.send({ type: 'play', round: this.round.number, from: this.actions.length, actions });
    this.actions = [...this.actions, ...actions];
  }

  /** The same device on a new socket. */
  reconnect(): Promise<Racer> {
    return new Racer(this.origin, this.code, this.key).until(() => true);
  }

  async until(holds: (room: RoomView) => unknown): Promise<this> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.view || !holds(this.view)) await once(this.socket, 'message', { signal });
    return this;
  }

  private hear(notice: Notice): void {
    this.notices.push(notice);
    const round = this.view?.round;
    if (notice.type === 'dismissed') this.socket.emit('dismissed', notice.why);
    else if (notice.type === 'room') {
      if (notice.actions || notice.room.round?.number !== round?.number) this.actions = notice.actions ?? [];
      [this.view, this.you] = [notice.room, notice.you];
    } else if (notice.type === 'pace' && this.view && round) {
      const racers = round.racers.map((each) =>
        each.id === notice.id ? { ...each, pace: notice.pace } : each,
      );
      this.view = { ...this.view, round: { ...round, racers } };
    }
  }
}
