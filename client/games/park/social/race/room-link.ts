import { signal } from '@preact/signals';
import ReconnectingSocket from 'partysocket/ws';
import {
  type Command,
  type Dismissal,
  HEARTBEAT,
  type Notice,
  SOCKET_PROTOCOL,
} from '../../../../../engine/park/race/protocol.ts';

/** The room's reasons for closing that another try would not change. */
const FINAL = ['ended', 'elsewhere', 'crowded'] as const;

/** It is `open` from the room's first notice. */
export type LinkStatus = 'connecting' | 'open' | 'lost' | (typeof FINAL)[number];

/** A network can vanish without closing a socket, so a heartbeat that has no answer by the next one ends it. */
const BEAT_EVERY_MS = 4000;

/** The socket to a race's room, kept open. Nothing is queued: what is said while it is down is not sent. */
export class RoomLink {
  readonly status = signal<LinkStatus>('connecting');
  private readonly socket: ReconnectingSocket;
  private isAnswerDue = false;

  constructor(code: string, key: string, onNotice: (notice: Notice) => void) {
    const url = `${location.origin.replace(/^http/, 'ws')}/api/races/${code}/socket`;
    this.socket = new ReconnectingSocket(url, [SOCKET_PROTOCOL, key], {
      startClosed: true,
      minReconnectionDelay: 500,
      maxReconnectionDelay: 5000,
      connectionTimeout: 8000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onmessage = ({ data }) => {
      this.isAnswerDue = false;
      if (data === HEARTBEAT.answer) return;
      const notice: Notice = JSON.parse(data);
      if (notice.type === 'dismissed') this.hearDismissal(notice.why);
      else {
        this.status.value = 'open';
        onNotice(notice);
      }
    };
    this.socket.onclose = () => {
      this.isAnswerDue = false;
      if (!this.isOver()) this.status.value = 'lost';
    };
  }

  /** Returns how to hang up. */
  connect(): () => void {
    const listening = new AbortController();
    const wake = (): void => {
      if (document.hidden) return;
      if (this.status.peek() === 'lost') this.reconnect();
      else if (!this.isAnswerDue) this.beat();
    };
    addEventListener('online', wake, listening);
    document.addEventListener('visibilitychange', wake, listening);
    const timer = setInterval(() => this.beat(), BEAT_EVERY_MS);
    this.socket.reconnect();
    return () => {
      listening.abort();
      clearInterval(timer);
      this.socket.close();
    };
  }

  /** Returns whether it went. */
  send(command: Command): boolean {
    return this.status.peek() === 'open' && this.socket.send(JSON.stringify(command));
  }

  readonly reconnect = (): void => {
    this.status.value = this.isOver() ? 'connecting' : 'lost';
    this.socket.reconnect();
  };

  private hearDismissal(why: Dismissal): void {
    const final = FINAL.find((each) => each === why);
    this.status.value = final ?? 'lost';
    if (final) this.socket.close();
    else this.socket.reconnect();
  }

  private isOver(): boolean {
    return FINAL.some((why) => why === this.status.peek());
  }

  private beat(): void {
    if (this.status.peek() !== 'open') return;
    if (this.isAnswerDue) this.reconnect();
    else this.isAnswerDue = this.socket.send(HEARTBEAT.ask);
  }
}
