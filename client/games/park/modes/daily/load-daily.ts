import { ok, type Result, refuse } from '../../../../../engine/core/result.ts';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import { isParkDate, parkNumber } from '../../../../../engine/site/calendar.ts';
import type { DailyAnswer } from '../../../../../worker/boards/types.ts';
import { api } from '../../../../online/api.ts';
import { today } from '../../../../online/clock.ts';
import { checkSignIn, opening, playerId } from '../../../../online/player.ts';
import { fetchWithin, request, SHORT_WAIT_MS } from '../../../../online/request.ts';
import { wait } from '../../../../platform/wait.ts';
import { takeEarlyAnswer } from './early-answer.ts';

export interface Daily {
  readonly date: string;
  readonly number: number;
  readonly puzzle: Puzzle;
}

/**
 * Today's park or a past one. The server's copy comes first, because scores are replayed against it. Without
 * one the board is made here, which costs a small download and a few milliseconds.
 */
export async function loadDaily(date?: string): Promise<Result<Daily, 'no-such-park' | 'unavailable'>> {
  if (date !== undefined && !isParkDate(date)) return refuse('no-such-park');
  const served = await askServer(date);
  if (served) return ok({ date: served.date, number: served.number, puzzle: served.level });

  const wanted = date ?? today();
  if (!isParkDate(wanted) || wanted > today()) return refuse('no-such-park');
  const generator = await import('../../../../../engine/park/daily.ts').catch(() => undefined);
  if (!generator) return refuse('unavailable');
  const { solution: _, ...puzzle } = generator.dailyLevel(wanted);
  return ok({ date: wanted, number: parkNumber(wanted), puzzle });
}

async function askServer(date: string | undefined): Promise<DailyAnswer | undefined> {
  const briefly = { fetch: fetchWithin(SHORT_WAIT_MS) };
  // A date that is not clearly past may be today's or still to come: only the server's calendar can tell.
  if (date === undefined || date >= today()) {
    const reply = await (takeEarlyAnswer() ?? askForTodays(briefly));
    const current = reply?.ok ? reply.value : undefined;
    if (!current || date === undefined || date === current.date) return current;
    if (date > current.date) return undefined;
  }
  const reply = await request(() => api.daily[':date'].$get({ param: { date } }, briefly));
  return reply.ok ? reply.value : undefined;
}

/** A player's visit opens with today's park. If that answer is slow, a second request would be no quicker. */
async function askForTodays(options: { fetch: typeof fetch }) {
  if (playerId.peek() !== undefined) {
    const isLate = await Promise.race([
      checkSignIn().then(() => false),
      wait(SHORT_WAIT_MS).then(() => true),
    ]);
    const daily = opening.peek()?.daily;
    if (daily?.date === today()) return ok(daily);
    if (isLate) return undefined;
  }
  return request(() => api.daily.$get({}, options));
}
