import { InvalidArgumentError } from 'commander';
import { present } from '../../../engine/core/result.ts';
import { addDays, dateInKorea } from '../../../engine/site/calendar.ts';
import type { Shard } from '../shards.ts';
import { readPlay } from './play.ts';
import type { Stats } from './sections.ts';
import { readService } from './service.ts';

const MOST_DAYS = 366;

/** The figures of the last days, up to today. */
export async function readStats(shards: readonly Shard[], days: number): Promise<Stats> {
  const today = dateInKorea(Date.now());
  const dates = Array.from({ length: days }, (_, index) => addDays(today, index + 1 - days));
  const play = await readPlay(present(shards[0]).sql, dates);
  return { ...play, ...(await readService(shards, today, play.days)) };
}

export function parseDays(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_DAYS) return Number(text);
  throw new InvalidArgumentError(`The days are a whole number from 1 to ${MOST_DAYS}.`);
}
