import { gradeOfRung, RUNGS_A_GRADE } from '../../../../../engine/park/endless/ladder.ts';
import { TOP_GRADE } from '../../../../../engine/park/endless/name.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';
import type { Outcome } from '../../saves/runs.ts';

type StandingProps = NonNullable<Outcome['ladder']> & { readonly from: number };

/** On a result panel: where this very run left the player on the ladder. */
export function Standing({ from, isUp, rung, run }: StandingProps) {
  const grade = gradeOfRung(rung);
  const words = (): string => {
    if (!isUp) return t().downTo(grade);
    if (grade > from) return t().upTo(grade);
    return grade < TOP_GRADE && rung % RUNGS_A_GRADE > 0 ? t().oneMore(grade + 1) : t().atTop;
  };
  return (
    <p class="result-reward result-day">
      <span>
        {isUp && <Icon name={grade > from ? 'trophy' : 'flag'} />}
        {words()}
      </span>
      {run > 1 && (
        <span>
          <FirstTryMark />
          {t().inARow(run)}
        </span>
      )}
    </p>
  );
}
