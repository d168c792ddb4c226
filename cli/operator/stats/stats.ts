import { present } from '../../../engine/core/result.ts';
import { addDays, dateInKorea } from '../../../engine/site/calendar.ts';
import type { Shard } from '../../shards/shard.ts';
import { readPlay } from './play.ts';
import type { Stats } from './sections.ts';
import { readService } from './service.ts';

/** The figures of the last days, up to today. */
export async function readStats(shards: readonly Shard[], days: number): Promise<Stats> {
  const today = dateInKorea(Date.now());
  const dates = Array.from({ length: days }, (_, index) => addDays(today, index + 1 - days));
  const play = await readPlay(present(shards[0]).db, dates);
  return { ...play, ...(await readService(shards, today, play.days)) };
}
