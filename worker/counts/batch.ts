// What a device may send to be counted, and what of it is kept.

import * as z from 'zod/mini';
import { addDays } from '../../engine/site/calendar.ts';
import { BATCH_LIMITS, type Counts, type CountsBatch, mostByName } from '../../engine/site/counts.ts';
import { cutList, isRecord, textField } from '../http/body.ts';
import { appOf, engineOf } from '../http/browsers.ts';
import type { DayTotals } from './totals.ts';

const MOST = mostByName();

const text = (pattern: RegExp, example: string) =>
  textField().check(z.regex(pattern, `must read like ${example}`));

const frame = text(/^\w[\w.-]{0,63}\.js:\d{1,7}:\d{1,7}$/, 'index-Bq3x9_aZ.js:1:2345');
const clientError = z.object({
  release: text(/^[\w-]{1,16}$/, 'Bq3x9_aZ'),
  type: text(/^[A-Za-z]{1,40}$/, 'TypeError'),
  stack: cutList(BATCH_LIMITS.frames, z.array(frame).check(z.minLength(1), z.maxLength(BATCH_LIMITS.frames))),
});

const dayCounts = z.custom<Counts>(
  (value) =>
    isRecord(value) &&
    Object.values(value).every((count) => Number.isSafeInteger(count) && Number(count) > 0),
  'must be whole numbers from 1, by name',
);

export const batchSchema: z.ZodMiniType<CountsBatch> = z.object(
  {
    days: z.record(z.string(), dayCounts, 'must be counts by date'),
    errors: cutList(BATCH_LIMITS.errors, z.array(clientError).check(z.maxLength(BATCH_LIMITS.errors))),
    oneIn: z.int().check(z.minimum(1)),
  },
  'must be an object with "days", "errors" and "oneIn"',
);

interface Arrival {
  readonly today: string;
  readonly userAgent: string;
  /** How many devices this one stands for. */
  readonly weight: number;
}

/**
 * What a batch adds to each day. Unknown names and impossible dates are dropped and not refused, since they may come
 * from a later release or a wrong clock, beside counts that are good.
 */
export function totalsOf(batch: CountsBatch, { today, userAgent, weight }: Arrival): Map<string, DayTotals> {
  const engine = engineOf(userAgent);
  const days = new Map<string, DayTotals>();
  for (let back = 0; back < BATCH_LIMITS.days; back++) {
    const date = addDays(today, -back);
    const known = knownCounts(batch.days[date] ?? {});
    const browser = known.players ? { [`engine:${engine}`]: 1, [`app:${appOf(userAgent)}`]: 1 } : {};
    const counts = Object.entries({ ...known, ...browser }).map(([name, count]) => [name, count * weight]);
    const errors = back === 0 ? batch.errors.map((error) => ({ ...error, engine, count: weight })) : [];
    if (counts.length + errors.length > 0) days.set(date, { counts: Object.fromEntries(counts), errors });
  }
  return days;
}

function knownCounts(counts: Counts): Counts {
  return Object.fromEntries(
    Object.entries(counts).flatMap(([name, count]) => {
      const most = MOST.get(name);
      return most === undefined ? [] : [[name, Math.min(count, most)]];
    }),
  );
}
