import { gradeOf, type Ladder } from '../../../../../engine/park/endless/ladder.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';

/** The current and best grade, and the run of first-try clears. */
export function LadderReadouts({ ladder }: { readonly ladder: Ladder }) {
  const { standing, bestGrade, bestRun } = ladder;
  return (
    <Readouts>
      <Readout label={t().currentGrade} tone="gold" note={bestGrade > 0 && t().bestGrade(bestGrade)}>
        <Icon name="trophy" />
        {gradeOf(ladder)}
      </Readout>
      <Readout label={t().run} note={bestRun > 0 && t().bestRun(bestRun)}>
        <FirstTryMark />
        {standing.run}
      </Readout>
    </Readouts>
  );
}
