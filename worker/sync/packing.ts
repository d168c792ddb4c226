// A closed month's facts in some 11 bytes a day. The page becomes a JSON list: the days' numbers as base 64 VLQ, and then
// the devices and visits to which those refer. Most numbers are differences from what is usual, so they are zero, and a
// run of zeros takes one character. Stored pages have this form, so it can only ever be added to.
/// <reference path="./vlq.d.ts" />
import { decode, encode } from 'vlq';
import type { DayRecord } from '../../engine/park/day-record.ts';
import type { Score } from '../../engine/park/score.ts';
import { addDays } from '../../engine/site/calendar.ts';
import { isRecord } from '../http/body.ts';
import type { Page } from './pages.ts';

type Packed = readonly [numbers: string, ...words: unknown[]];
export type Result = { readonly best?: Score; readonly streak?: true };

export type StoredPage = Omit<Page, 'facts'> & { readonly facts: Page['facts'] | Packed };

export const [RESULT, RECORD] = ['park.day', 'park.tries'];
const VISIT = 'park.visit';
/** Bits, with those that change most from day to day lowest. */
const HAS = { help: 1, streak: 2, best: 4, clock: 8, result: 16, record: 32, visit: 64, firstClear: 128 };
/** These stand for two zeros, three and so on. VLQ writes a zero as `A`, and uses none of them. */
const ZEROS = '!#$%&()*';
/** A month stays open this long after its end, for the devices that have yet to sync. */
const OPEN_DAYS = 7;

/** The pages of closed months are named from `0` up to this. */
export const firstOpenPage = (today: string): string => addDays(today, -OPEN_DAYS).slice(0, 'YYYY-MM'.length);

/** A closed month's page is packed, if unpacking gives back every fact. Each then has the page's revision. */
export function storedPage(page: Page, today: string): StoredPage {
  if (page.name >= firstOpenPage(today)) return page;
  const packed = { ...page, facts: pack(page) };
  return valuesText(openPage(packed)) === valuesText(page) ? packed : page;
}

export function openPage({ name, revision, facts }: StoredPage): Page {
  return { name, revision, facts: isPacked(facts) ? unpack(name, revision, facts) : facts };
}

const isPacked = (facts: StoredPage['facts']): facts is Packed => Array.isArray(facts);

function pack({ facts }: Page): Packed {
  const words: string[] = [];
  const numbers: number[] = [];
  function wordFor(value: unknown): number {
    const text = JSON.stringify(value);
    return words.includes(text) ? words.indexOf(text) : words.push(text) - 1;
  }
  const last = { day: 0, flags: 0, visit: 1 };
  for (const date of Object.keys({ ...facts[RESULT], ...facts[RECORD], ...facts[VISIT] }).sort()) {
    const result = facts[RESULT]?.[date]?.[1] as Result | undefined;
    const record = facts[RECORD]?.[date]?.[1] as DayRecord | undefined;
    const visit = facts[VISIT]?.[date]?.[1];
    const { best, streak } = result ?? {};
    const { isHelped: help, clockMs: clock, firstClear } = record ?? {};
    const parts: Record<string, unknown> = { help, streak, best, clock, result, record, visit, firstClear };
    const flags = Object.entries(HAS).reduce((all, [part, bit]) => (parts[part] ? all | bit : all), 0);
    const [day, ms] = [Number(date.slice(-2)), best?.ms ?? 0];

    numbers.push(flags ^ last.flags, day - last.day - 1);
    if (best) numbers.push((3 - best.stars) * 8 + best.peak, ms);
    if (record) {
      const tries = Math.max(0, ...Object.values(record.begun));
      const counts = (all: DayRecord['begun'], numberOf: (key: string) => number) => [
        Object.keys(all).length - 1,
        ...Object.entries(all).flatMap(([key, count]) => [numberOf(key), tries - count]),
      ];
      numbers.push(
        tries,
        ...counts(record.begun, wordFor),
        ...counts(record.cleared, (at) => Number(at) - ms),
      );
    }
    if (firstClear) numbers.push(firstClear);
    if (clock) numbers.push(clock - ms);
    if (visit) numbers.push(wordFor(visit) - last.visit);
    Object.assign(last, { day, flags }, visit ? { visit: wordFor(visit) } : {});
  }
  const text = encode(numbers).replace(/A{2,9}/g, ({ length }) => ZEROS.charAt(length - 2));
  return [text, ...words.map((word) => JSON.parse(word))];
}

function unpack(month: string, revision: number, [text, ...words]: Packed): Page['facts'] {
  const numbers = decode(text.replace(/[!#-&(-*]/g, (run) => 'A'.repeat(ZEROS.indexOf(run) + 2))).reverse();
  const next = (): number => numbers.pop() ?? 0;
  function counts(tries: number, keyOf: (number: number) => unknown): Record<string, number> {
    const found: Record<string, number> = {};
    for (let left = next(); left >= 0; left--) found[String(keyOf(next()))] = tries - next();
    return found;
  }
  const facts: Record<string, Record<string, [number, unknown]>> = {};
  for (let [day, flags, visit] = [0, 0, 1]; numbers.length > 0; ) {
    flags ^= next();
    day += next() + 1;
    const date = `${month}-${String(day).padStart(2, '0')}`;
    const add = (kind: string, value: unknown): void => {
      facts[kind] ??= {};
      facts[kind][date] = [revision, value];
    };
    const [grade, ms] = flags & HAS.best ? [next(), next()] : [0, 0];
    if (flags & HAS.result)
      add(RESULT, {
        ...(flags & HAS.best && { best: { stars: 3 - (grade >> 3), peak: grade % 8, ms } }),
        ...(flags & HAS.streak && { streak: true }),
      });
    const tries = flags & HAS.record ? next() : 0;
    if (flags & HAS.record)
      add(RECORD, {
        begun: counts(tries, (word) => words[word]),
        cleared: counts(tries, (laterMs) => ms + laterMs),
        ...(flags & HAS.firstClear && { firstClear: next() }),
        ...(flags & HAS.clock && { clockMs: ms + next() }),
        ...(flags & HAS.help && { isHelped: true }),
      });
    if (flags & HAS.visit) {
      visit += next();
      add(VISIT, words[visit]);
    }
  }
  return facts;
}

/** The same for two pages with the same facts, whatever their revisions and the order of their fields. */
function valuesText({ facts }: Page): string {
  const inOrder = (_: string, value: unknown) =>
    isRecord(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  const lines = Object.entries(facts).flatMap(([kind, stamped]) =>
    Object.entries(stamped).map(([key, [, value]]) => JSON.stringify([kind, key, value], inOrder)),
  );
  return lines.sort().join();
}
