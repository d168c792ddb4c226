import { type Connection, type ConnectionContext, Server, type WSMessage } from 'partyserver';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { type Dismissal, HEARTBEAT, type Notice, RACE } from '../../engine/park/race/protocol.ts';
import { obey, parseCommand } from './commands.ts';
import { advance, dueAtMs, IDLE_MS, newRoom, type Room, runningRound, viewOf, workOnDeal } from './room.ts';

declare module '../runtime/env.ts' {
  interface Env {
    readonly RACES: DurableObjectNamespace<RaceRoom>;
  }
}

const STORAGE_KEY = 'room';
/** The seats, and those who are still choosing a name. */
const MAX_SOCKETS = 3 * RACE.seats;
/** Moves wait this long to be stored. If they are lost meanwhile, their racers send them again. */
const SAVE_MOVES_AFTER_MS = 5000;
/** A phone that is put away may never close its socket. A tab in the background still beats once a minute. */
const SILENCE_MS = 90_000;
const ROLL_CALL_EVERY_MS = 60_000;
const ALARM_OVERDUE_MS = 1000;
/** A token bucket for each socket. */
const MESSAGES = { burst: 40, aSecond: 15 };

/** This stays with a socket while the room hibernates. */
type Socket = Connection<{ readonly key: string; readonly openedAtMs: number }>;

/** One race's room. It joins the rules in `room.ts` and `commands.ts` to sockets, storage and the clock. */
export class RaceRoom extends Server {
  static override options = { hibernate: true };

  #room = this.ctx.storage.kv.get<Room>(STORAGE_KEY);
  #saveTimer: ReturnType<typeof setTimeout> | undefined;
  #alarmAtMs: number | undefined;
  readonly #allowances = new WeakMap<Socket, { messages: number; atMs: number }>();

  /** Epoch milliseconds. Tests move it. */
  protected now(): number {
    return Date.now();
  }

  /** Called once, by the request that makes the race. */
  open(grade: number, seed: string = crypto.randomUUID()): void {
    this.#room ??= newRoom(grade, seed, this.now());
    this.#save();
  }

  override async onStart(): Promise<void> {
    // partyserver has just stored the object's name, which would otherwise stay for ever.
    if (!this.#room) return this.ctx.storage.deleteAll();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer));
  }

  override onConnect(socket: Socket, { request }: ConnectionContext): void {
    const room = this.#room;
    const key = request.headers.get('Seat-Key') ?? '';
    for (const other of this.#sockets()) if (other.state?.key === key) dismiss(other, 'elsewhere');
    const seat = room?.seats.find((each) => each.key === key);
    if (!room || (!seat && this.#sockets().length >= MAX_SOCKETS)) {
      dismiss(socket, room ? 'crowded' : 'ended');
      return;
    }
    socket.setState({ key, openedAtMs: this.now() });

    const hasChanged = this.#catchUp(room);
    const actions = runningRound(room)?.racers.find(({ id }) => id === seat?.id)?.actions ?? [];
    const nowMs = this.now();
    tell(socket, { type: 'room', room: viewOf(room, nowMs), nowMs, you: seat?.id, actions });
    if (hasChanged) this.#publish(room);
  }

  override onMessage(socket: Socket, message: WSMessage): void {
    if (!this.#room || !socket.state || socket.readyState !== WebSocket.READY_STATE_OPEN) return;
    const length = typeof message === 'string' ? message.length : message.byteLength;
    if (!this.#allows(socket)) dismiss(socket, 'too-frequent');
    else if (length > RACE.messageLength) dismiss(socket, 'too-large');
    else this.#hear(this.#room, socket, typeof message === 'string' ? message : '');
  }

  override onClose(): void {
    if (this.#room && this.#catchUp(this.#room)) this.#publish(this.#room);
  }

  override onError(): void {
    this.onClose();
  }

  override async onAlarm(): Promise<void> {
    const room = this.#room;
    this.#alarmAtMs = undefined;
    if (!room || this.now() >= room.activeAtMs + IDLE_MS) return this.#delete();
    for (const socket of this.#sockets()) if (this.#isSilent(socket)) dismiss(socket, 'silent');
    if (!runningRound(room)) workOnDeal(room);
    if (this.#catchUp(room)) this.#publish(room);
    else this.#save();
  }

  #hear(room: Room, socket: Socket, text: string): void {
    const nowMs = this.now();
    // An alarm can be late, and a move after the five minutes must not count.
    if (advance(room, nowMs)) this.#publish(room);
    const command = parseCommand(text);
    const outcome = command.ok ? obey(room, socket.state?.key ?? '', command.value, nowMs) : command;
    if (!outcome.ok) {
      tell(socket, { type: 'refused', ...outcome.error });
      return;
    }
    room.activeAtMs = nowMs;
    if (outcome.value) {
      const { id, pace } = outcome.value;
      this.broadcast(JSON.stringify({ type: 'pace', id, pace } satisfies Notice), [socket.id]);
      // A timer also keeps the room from hibernating with moves unsaved.
      this.#saveTimer ??= setTimeout(() => this.#save(), SAVE_MOVES_AFTER_MS);
    } else {
      advance(room, nowMs);
      this.#publish(room);
    }
  }

  #sockets(): Socket[] {
    return [...this.getConnections<NonNullable<Socket['state']>>()].filter(({ state }) => state);
  }

  /** Notes who is here and does what has come due. Answers whether anything changed. */
  #catchUp(room: Room): boolean {
    const keys = new Set(this.#sockets().map(({ state }) => state?.key));
    const changed = room.seats.filter(
      ({ key, awaySinceMs }) => keys.has(key) !== (awaySinceMs === undefined),
    );
    for (const seat of changed) seat.awaySinceMs = keys.has(seat.key) ? undefined : this.now();
    return advance(room, this.now()) || changed.length > 0;
  }

  /** The platform holds the notices back until the room is stored. */
  #publish(room: Room): void {
    this.#save();
    const nowMs = this.now();
    const view = viewOf(room, nowMs);
    for (const socket of this.#sockets()) {
      const you = room.seats.find(({ key }) => key === socket.state?.key)?.id;
      tell(socket, { type: 'room', room: view, nowMs, you });
    }
  }

  #save(): void {
    clearTimeout(this.#saveTimer ?? null);
    this.#saveTimer = undefined;
    const room = this.#room;
    if (!room) return;
    this.ctx.storage.kv.put(STORAGE_KEY, room);
    const nowMs = this.now();
    const rollCallAtMs = this.#sockets().length > 1 ? nowMs + ROLL_CALL_EVERY_MS : Number.POSITIVE_INFINITY;
    const atMs = Math.min(dueAtMs(room, nowMs), rollCallAtMs);
    // Setting an alarm costs a write, and an earlier one sets the next when it rings.
    if (
      this.#alarmAtMs !== undefined &&
      this.#alarmAtMs <= atMs &&
      this.#alarmAtMs > nowMs - ALARM_OVERDUE_MS
    )
      return;
    this.#alarmAtMs = atMs;
    // An alarm that is set for the very time of the one now ringing may be taken for it, and never ring.
    void this.ctx.storage.setAlarm(Date.now() + Math.max(1, atMs - nowMs));
  }

  async #delete(): Promise<void> {
    this.#room = undefined;
    for (const socket of this.#sockets()) dismiss(socket, 'ended');
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
  }

  #allows(socket: Socket): boolean {
    const atMs = this.now();
    const before = this.#allowances.get(socket) ?? { messages: MESSAGES.burst, atMs };
    const messages = Math.min(
      MESSAGES.burst,
      before.messages + ((atMs - before.atMs) * MESSAGES.aSecond) / 1000,
    );
    this.#allowances.set(socket, { messages: messages - 1, atMs });
    return messages >= 1;
  }

  #isSilent(socket: Socket): boolean {
    const sinceBeatMs = Date.now() - (this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
    return Math.min(sinceBeatMs, this.now() - (socket.state?.openedAtMs ?? 0)) > SILENCE_MS;
  }
}

function tell(socket: Socket, notice: Notice): void {
  socket.send(JSON.stringify(notice));
}

function dismiss(socket: Socket, why: Dismissal): void {
  tell(socket, { type: 'dismissed', why });
  socket.close(1000, why);
}

// The generator's first run is many times slower than the rest. Start-up has time for that, and an alarm on the free
// plan does not.
endlessLevel({ grade: 3, number: 1 });
