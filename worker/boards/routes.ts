import { Hono } from 'hono';
import type { Level } from '../../engine/park/level.ts';
import { acceptsUntilMs, closesAtMs, dateInKorea, parkNumber } from '../../engine/site/calendar.ts';
import { answerJson, type Json, secondsUntil, toJson } from '../http/answers.ts';
import { dateParam } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import type { DailyBoards } from './daily-boards.ts';
import type { DailyAnswer } from './types.ts';

/** Short, so that a stale copy from KV does not stay long in browsers. */
const OPEN_MAX_AGE_SECONDS = 300;
const CLOSED_MAX_AGE_SECONDS = 86_400;

export function dailyRoutes(boards: DailyBoards) {
  // The busiest route, so an answer is serialised once for as long as its board is in memory.
  const openTexts = new WeakMap<Level, Json<DailyAnswer>>();
  const closedTexts = new WeakMap<Level, Json<DailyAnswer>>();

  /** `changesAtMs` is when this URL will answer differently, if that is still to come. */
  async function answer(c: AppContext, date: string, changesAtMs: number) {
    const { nowMs } = c.env;
    const { level, hash, provisional } = await boards.get(c.env, date);
    const open = nowMs < acceptsUntilMs(date);
    const maxAge = open
      ? Math.min(OPEN_MAX_AGE_SECONDS, secondsUntil(changesAtMs, nowMs))
      : CLOSED_MAX_AGE_SECONDS;
    const texts = open ? openTexts : closedTexts;
    const json = texts.get(level) ?? toJson(dailyAnswer(date, level, hash, open));
    texts.set(level, json);
    return answerJson(c, json, provisional ? 'no-store' : `public, max-age=${maxAge}`);
  }

  return new Hono<AppEnv>()
    .get('/daily', (c) => {
      const today = dateInKorea(c.env.nowMs);
      return answer(c, today, closesAtMs(today));
    })
    .get('/daily/:date', (c) => {
      const date = dateParam(c);
      return answer(c, date, acceptsUntilMs(date));
    });
}

export function dailyAnswer(date: string, level: Level, hash: string, open: boolean): DailyAnswer {
  const { solution: _, ...puzzle } = level;
  return {
    date,
    number: parkNumber(date),
    closesAt: new Date(closesAtMs(date)).toISOString(),
    acceptsUntil: new Date(acceptsUntilMs(date)).toISOString(),
    board: hash,
    level: open ? puzzle : level,
  };
}
