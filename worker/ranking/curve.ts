// How many entries of all the shards beat any score, in a few thousand numbers.
//
// The first 300 are exact. Past them the error stays under 1%: at most 0.5% from taking the middle of each shard's
// span, 0.3% from leaving out steps here, and 0.17% from rounding.

import { addCounters } from './counters.ts';
import { sum } from './merge.ts';
import { SPANS, type Span } from './span-queries.ts';

const SMALLEST_STEP = 0.003;

export interface Curve {
  /** Rising. `better[i]` entries beat a score above `scores[i]`, up to the next. */
  readonly scores: readonly number[];
  readonly better: readonly number[];
  /** The entries of each shard. */
  readonly totals: readonly number[];
}

export function mergeCurve(parts: readonly (readonly Span[])[]): Curve {
  const halves = parts.map((spans) =>
    spans.flatMap(([first, last, count]) => [[first, count / 2] as const, [last, count / 2] as const]),
  );
  const [scores, better]: [number[], number[]] = [[], []];
  let counted = 0;
  for (const [score, count] of addCounters(halves)) {
    counted += count;
    const kept = better.at(-1) ?? 0;
    if (kept >= SPANS.exactEntries && counted - kept <= SMALLEST_STEP * kept) continue;
    scores.push(score);
    better.push(Math.round(counted));
  }
  return { scores, better, totals: parts.map((spans) => sum(spans.map(([, , count]) => count))) };
}

export function countBetter({ scores, better }: Curve, score: number): number {
  return better[scores.findLastIndex((each) => each < score)] ?? 0;
}
