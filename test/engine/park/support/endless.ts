import { isPlausibleRecord, isPossibleRecord } from '../../../../engine/park/challenge.ts';
import { type EndlessName, TWISTS, twistOf } from '../../../../engine/park/endless/name.ts';
import type { Level } from '../../../../engine/park/level.ts';
import { proveLevel } from '../../../../engine/park/level-proof.ts';
import { parseQueue } from '../../../../engine/park/queue.ts';
import { slideNeedOf } from '../../../../engine/park/solver/solve.ts';

export const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** At each grade, a run of numbers that has every twist equally often. The runs lie all over the range. */
export function namesOfGrade(grade: number, eachTwist: number): EndlessName[] {
  const first = 1 + (grade - 1) * 110_003;
  return Array.from({ length: eachTwist * TWISTS.length }, (_, index) => ({ grade, number: first + index }));
}

const countOf = ({ rides }: Level, has) => rides.filter(has).length;

/** What each twist's line of introduction promises. The figures are written out, not taken from the recipes. */
const TWIST_PROMISES = {
  'rail-yard': (level) =>
    countOf(level, (ride) => ride.rail) === 3 && slideNeedOf(level, level.minBays) !== 'nothing',
  'three-bays': ({ bays }) => bays === 3,
  fog: (level) => countOf(level, (ride) => ride.mystery) >= 5,
  rainbow: ({ rides }) => new Set(rides.map(({ color }) => color)).size === 8,
  families: ({ queue }) =>
    2 * parseQueue(queue).filter(({ size }) => size > 1).length > parseQueue(queue).length,
  narrow: ({ cols, rows }) => cols <= 5 && rows >= 2 * cols,
  locks: (level) => countOf(level, (ride) => ride.maintenance) >= 3,
  'tiny-plaza': ({ plaza }) => plaza === 3,
  giants: (level) => countOf(level, ({ kind }) => kind === 'carousel' || kind === 'ferris') >= 4,
  teacups: ({ rides }) => rides.every(({ kind }) => kind === 'teacup'),
};

const RECORDS = [1, 2, 3].flatMap((stars) => [1, 2, 3, 4, 5].map((peak) => ({ stars, peak })));

/** The promises about an endless board that this one breaks. */
export function brokenEndlessPromises(name: EndlessName, level: Level): string[] {
  const kept = {
    proven: proveLevel(level).ok,
    twist: TWIST_PROMISES[twistOf(name)](level),
    'a bay to spare': level.target < level.bays,
    'records that its name allows': RECORDS.every(
      (record) => !isPossibleRecord(level, record) || isPlausibleRecord(name, record),
    ),
  };
  return Object.entries(kept).flatMap(([promise, isKept]) => (isKept ? [] : `${level.id} ${promise}`));
}
