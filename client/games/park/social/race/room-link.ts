import { signal } from '@preact/signals';
import ReconnectingSocket from 'partysocket/ws';
import {
  type Command,
  type Dismissal,
  HEARTBEAT,
  type Notice,
  SOCKET_PROTOCOL,
} from '../../../../../engine/park/race/protocol.ts';
import { API_VERSION, API_VERSION_PARAM } from '../../../../../engine/site/api-version.ts';
import { isTooOld } from '../../../../platform/offline/release.ts';

/** The room's reasons for closing that another try would not change. */
const FINAL = ['ended', 'replaced', 'elsewhere', 'crowded', 'too-old'] as const;

/** It is `open` from the room's first notice. */
export type LinkStatus = 'connecting' | 'open' | 'lost' | (typeof FINAL)[number];

/** The socket to a race's room, kept open. Nothing is queued: what is said while it is down is not sent. */
export class RoomLink {
  readonly status = signal<LinkStatus>('connecting');
  private readonly socket: ReconnectingSocket;
  private isAnswerDue = false;

  constructor(code: string, key: string, onNotice: (notice: Notice) => void) {
    const url = `${location.origin.replace(/^http/, 'ws')}/api/races/${code}/socket?${API_VERSION_PARAM}=${API_VERSION}`;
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
        const isFirst = this.status.peek() !== 'open';
        this.status.value = 'open';
        if (isFirst && document.hidden) this.tellSight();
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
    document.addEventListener('visibilitychange', () => this.tellSight(), listening);
    document.addEventListener('visibilitychange', wake, listening);
    const timer = setInterval(() => this.beat(), HEARTBEAT.everyMs);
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

  private tellSight(): void {
    this.send({ type: 'hidden', isHidden: document.hidden });
  }

  private hearDismissal(why: Dismissal): void {
    if (why === 'too-old') isTooOld.value = true;
    const final = FINAL.find((each) => each === why);
    this.status.value = final ?? 'lost';
    if (final) this.socket.close();
    else this.socket.reconnect();
  }

  private isOver(): boolean {
    return FINAL.some((why) => why === this.status.peek());
  }

  /** A network can vanish without closing a socket, so a heartbeat that has no answer by the next one ends it. */
  private beat(): void {
    if (this.status.peek() !== 'open') return;
    if (this.isAnswerDue) this.reconnect();
    else this.isAnswerDue = this.socket.send(HEARTBEAT.ask);
  }
}
