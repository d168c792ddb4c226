import { type Connection, type ConnectionContext, Server, type WSMessage } from 'partyserver';
import { type Shown, shownAs } from '../../engine/park/avatar.ts';
import { clubIdIn } from '../../engine/park/race/code.ts';
import { type Dismissal, HEARTBEAT, type Notice, RACE } from '../../engine/park/race/protocol.ts';
import { type Outcome, obey, parseCommand } from './commands.ts';
import {
  advance,
  dueAtMs,
  IDLE_MS,
  newRoom,
  type Room,
  runningRound,
  seatsHere,
  takeRoll,
  viewOf,
} from './room.ts';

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
const ALARM_OVERDUE_MS = 1000;
/** A token bucket for each socket. */
const MESSAGES = { burst: 40, aSecond: 15 };

/** This stays with a socket while the room hibernates. */
interface Caller {
  readonly key: string;
  /** Its last message, not counting heartbeats, which the room never sees. */
  readonly heardAtMs: number;
  readonly isHidden?: boolean;
}
type Socket = Connection<Caller>;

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

  /** Called by the request that makes the race. A club's room is instead opened by its first socket. */
  open(grade: number, seed: string = crypto.randomUUID()): void {
    this.#room ??= newRoom(grade, seed, this.now());
    this.#save();
  }

  /** Those in the seats who are here. Asking it of a room that is not open stores nothing. */
  whoIsHere(): Shown[] {
    if (!this.#room) return [];
    this.#settle(this.#room);
    return seatsHere(this.#room).map(shownAs);
  }

  override async onStart(): Promise<void> {
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer));
    // partyserver has just stored the object's name, which would otherwise stay for ever.
    if (!this.#room) await this.ctx.storage.deleteAll();
  }

  override onConnect(socket: Socket, { request }: ConnectionContext): void {
    if (!this.#room && clubIdIn(this.name)) this.open(RACE.firstGrade);
    const room = this.#room;
    const key = request.headers.get('Seat-Key') ?? '';
    if (!room) {
      dismiss(socket, 'ended');
      return;
    }
    for (const other of this.#sockets()) if (other.state?.key === key) dismiss(other, 'elsewhere');
    // The newcomer may be the friend whom a seat is waiting for, so an earlier onlooker makes way.
    const [stalest] = this.#sockets().length >= MAX_SOCKETS ? this.#onlookers(room) : [];
    if (stalest) dismiss(stalest, 'crowded');
    socket.setState({ key, heardAtMs: this.now() });

    const hasChanged = this.#catchUp(room);
    const you = room.seats.find((seat) => seat.key === key)?.id;
    const actions = runningRound(room)?.racers.find(({ id }) => id === you)?.actions ?? [];
    const nowMs = this.now();
    tell(socket, { type: 'room', room: viewOf(room, nowMs), nowMs, you, code: this.name, actions });
    if (hasChanged) this.#publish(room);
    else this.#setAlarm(room);
  }

  override onMessage(socket: Socket, message: WSMessage): void {
    if (!this.#room || !socket.state || socket.readyState !== WebSocket.READY_STATE_OPEN) return;
    const length = typeof message === 'string' ? message.length : message.byteLength;
    socket.setState({ ...socket.state, heardAtMs: this.now() });
    if (!this.#allows(socket)) dismiss(socket, 'too-frequent');
    else if (length > RACE.messageLength) dismiss(socket, 'too-large');
    else this.#hear(this.#room, socket, socket.state, typeof message === 'string' ? message : '');
  }

  override onClose(): void {
    if (this.#room) this.#settle(this.#room);
  }

  override onError(): void {
    this.onClose();
  }

  override async onAlarm(): Promise<void> {
    const room = this.#room;
    this.#alarmAtMs = undefined;
    if (!room || this.now() >= room.activeAtMs + IDLE_MS) return this.#delete();
    this.#settle(room);
  }

  #hear(room: Room, socket: Socket, caller: Caller, text: string): void {
    const nowMs = this.now();
    // An alarm can be late, and a move after the round's time must not count.
    if (advance(room, nowMs)) this.#publish(room);
    const command = parseCommand(text);
    if (!command.ok) tell(socket, { type: 'refused', ...command.error });
    else if (command.value.type === 'hidden') {
      socket.setState({ ...caller, isHidden: command.value.isHidden });
      this.#settle(room);
    } else this.#answer(room, socket, obey(room, caller.key, command.value, nowMs));
  }

  #answer(room: Room, socket: Socket, outcome: Outcome): void {
    if (!outcome.ok) tell(socket, { type: 'refused', ...outcome.error });
    else if (outcome.value) {
      const { id, pace } = outcome.value;
      this.broadcast(JSON.stringify({ type: 'pace', id, pace } satisfies Notice), [socket.id]);
      // A timer also keeps the room from hibernating with moves unsaved.
      this.#saveTimer ??= setTimeout(() => this.#save(), SAVE_MOVES_AFTER_MS);
    } else {
      this.#catchUp(room);
      this.#publish(room);
    }
  }

  #sockets(): Socket[] {
    return [...this.getConnections<Caller>()].filter(({ state }) => state);
  }

  /** The sockets without a seat: the hidden ones first, and then those that have said nothing for longest. */
  #onlookers({ seats }: Room): Socket[] {
    const order = ({ state }: Socket): number => (!state || state.isHidden ? 0 : state.heardAtMs);
    return this.#sockets()
      .filter(({ state }) => !seats.some(({ key }) => key === state?.key))
      .sort((a, b) => order(a) - order(b));
  }

  /** A hidden page is away already, and its timers may be stopped, so no heartbeat is expected of it. */
  #inSight(): Socket[] {
    return this.#sockets().filter(({ state }) => !state?.isHidden);
  }

  /** Notes who is here and does what has come due. Answers whether anything changed. */
  #catchUp(room: Room): boolean {
    const nowMs = this.now();
    for (const socket of this.#inSight()) if (this.#silentAtMs(socket) <= nowMs) dismiss(socket, 'silent');
    const hasChanged = takeRoll(room, new Set(this.#inSight().map(({ state }) => state?.key ?? '')), nowMs);
    return advance(room, nowMs) || hasChanged;
  }

  /** A roll call that finds nothing new stores nothing. */
  #settle(room: Room): void {
    if (this.#catchUp(room)) this.#publish(room);
    else this.#setAlarm(room);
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
    this.#setAlarm(room);
  }

  #setAlarm(room: Room): void {
    const nowMs = this.now();
    // Silence matters only while someone else is looking. Whoever comes later has the roll taken as they connect.
    const inSight = this.#inSight();
    const seated = inSight.filter(({ state }) => room.seats.some(({ key }) => key === state?.key));
    const watched = inSight.length > 1 ? seated : [];
    const atMs = Math.min(dueAtMs(room), ...watched.map((socket) => this.#silentAtMs(socket)));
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

  /** When the socket will count as dead, unless it is heard from first. */
  #silentAtMs(socket: Socket): number {
    const sinceBeatMs = Date.now() - (this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
    return Math.max(this.now() - sinceBeatMs, socket.state?.heardAtMs ?? 0) + HEARTBEAT.silenceMs;
  }
}

function tell(socket: Socket, notice: Notice): void {
  socket.send(JSON.stringify(notice));
}

function dismiss(socket: Socket, why: Dismissal): void {
  tell(socket, { type: 'dismissed', why });
  socket.close(1000, why);
}
