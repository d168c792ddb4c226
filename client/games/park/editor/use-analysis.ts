import { useMemo } from 'preact/hooks';
import type { Draft } from '../../../../engine/park/level.ts';
import { inspect, isAdvice, type SketchFinding } from '../../../../engine/park/workshop/inspect.ts';
import type { Report } from '../../../../engine/park/workshop/report.ts';
import { useLatest } from '../../../platform/jobs.ts';
import { runJob } from './jobs.ts';

/** All that is known about a board as it stands. */
export interface Analysis {
  /** Faults first, then advice. */
  readonly findings: readonly SketchFinding[];
  /** The board is whole and nothing is jammed, so it can be played and is worth a search. */
  readonly isPlayable: boolean;
  /** While `isBusy`, it is the report on an earlier board. */
  readonly report?: Report;
  readonly isBusy: boolean;
  /** The Web Worker could not be run. */
  readonly hasFailed: boolean;
}

export function useAnalysis(board: Draft | undefined): Analysis {
  const seen = useMemo(() => (board ? inspect(board) : []), [board]);
  const isPlayable = board !== undefined && seen.every(isAdvice);
  const { output, isCurrent } = useLatest(isPlayable ? board : undefined, (each) => runJob('report', each));
  const report = isPlayable && output !== 'failed' ? output : undefined;
  return {
    findings: [...(isCurrent && report ? report.findings : []), ...seen],
    isPlayable,
    report,
    isBusy: isPlayable && !isCurrent,
    hasFailed: isCurrent && output === 'failed',
  };
}

/** Running out of budget is no fault of the level's. */
export function isFault(finding: SketchFinding): boolean {
  return !isAdvice(finding) && finding.code !== 'out-of-budget';
}
