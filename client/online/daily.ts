import { signal } from '@preact/signals';
import { ok, type Result, refuse } from '../../engine/core/result.ts';
import {
  acceptsUntilMs,
  addDays,
  closesAtMs,
  dateInKorea,
  isParkDate,
  parkNumber,
} from '../../engine/park/calendar.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import type { DailyAnswer } from '../../worker/contract.ts';
import { request } from './request.ts';

export interface Daily {
  readonly date: string;
  readonly number: number;
  readonly puzzle: Puzzle;
}

/** After this the board is made here instead, which costs a small download and a few milliseconds. */
const SERVER_WAIT_MS = 2500;

/** What to add to this device's clock, once the server has named a different day. */
const clockErrorMs = signal(0);

/** Whether the server has been asked which day it is, with or without an answer. */
export const isTodayChecked = signal(false);

export function nowMs(): number {
  return Date.now() + clockErrorMs.value;
}

/** The date of today's park. */
export function today(): string {
  return dateInKorea(nowMs());
}

/** Whether a day takes no more scores. Until then, a coach for its park would be a way to cheat. */
export function isDayOver(date: string): boolean {
  return nowMs() >= acceptsUntilMs(date);
}

/** Asks for today's park, and believes the server over the device about which day it is. */
export async function askForToday(): Promise<DailyAnswer | undefined> {
  let serverMs = Number.NaN;
  const reply = await request<DailyAnswer>('GET', 'daily', {
    timeoutMs: SERVER_WAIT_MS,
    onHeaders: (headers) => {
      serverMs = Date.parse(headers.get('date') ?? '');
    },
  });
  if (reply.ok && reply.value.date !== today()) setClock(reply.value.date, serverMs);
  isTodayChecked.value = true;
  return reply.ok ? reply.value : undefined;
}

/** Where the answer's own time is missing or outside its day, noon is never more than half a day wrong. */
function setClock(date: string, serverMs: number): void {
  const [opensMs, closesMs] = [closesAtMs(addDays(date, -1)), closesAtMs(date)];
  const isThatDay = serverMs >= opensMs && serverMs < closesMs;
  clockErrorMs.value = (isThatDay ? serverMs : (opensMs + closesMs) / 2) - Date.now();
}

/** Today's park or a past one. The server's copy comes first, because scores are replayed against it. */
export async function loadDaily(date?: string): Promise<Result<Daily, 'no-such-park' | 'unavailable'>> {
  if (date !== undefined && !isParkDate(date)) return refuse('no-such-park');
  const served = await askServer(date);
  if (served) return ok({ date: served.date, number: served.number, puzzle: served.level });

  const wanted = date ?? today();
  if (!isParkDate(wanted) || wanted > today()) return refuse('no-such-park');
  const generator = await import('../../engine/park/daily.ts').catch(() => undefined);
  if (!generator) return refuse('unavailable');
  const { solution: _, ...puzzle } = generator.dailyLevel(wanted);
  return ok({ date: wanted, number: parkNumber(wanted), puzzle });
}

async function askServer(date: string | undefined): Promise<DailyAnswer | undefined> {
  // A date that is not clearly past may be today's or still to come: only the server's calendar can tell.
  if (date === undefined || date >= today()) {
    const current = await askForToday();
    if (!current || date === undefined || date === current.date) return current;
    if (date > current.date) return undefined;
  }
  const reply = await request<DailyAnswer>('GET', `daily/${date}`, { timeoutMs: SERVER_WAIT_MS });
  return reply.ok ? reply.value : undefined;
}
