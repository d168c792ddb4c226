import { gradeOfRung, RUNGS_A_GRADE } from '../../../../../engine/park/endless/ladder.ts';
import { TOP_GRADE, TOP_MASTER_GRADE } from '../../../../../engine/park/endless/name.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';
import type { Outcome } from '../../saves/runs.ts';

type StandingProps = NonNullable<Outcome['ladder']> & { readonly from: number };

/** What is left to do for the next grade, if the player is half way there. */
export function nextStepAt(rung: number): string | undefined {
  const grade = gradeOfRung(rung);
  if (grade === TOP_MASTER_GRADE || rung % RUNGS_A_GRADE === 0) return undefined;
  return grade < TOP_GRADE ? t().oneMore(grade + 1) : t().threeStarsMore(grade + 1);
}

/** On a result panel: where this very run left the player on the ladder. */
export function Standing({ from, isUp, rung, run, opensMaster }: StandingProps) {
  const grade = gradeOfRung(rung);
  const words = (): string => {
    if (!isUp) return t().downTo(grade);
    if (grade > from) return t().upTo(grade);
    return nextStepAt(rung) ?? t().atTop;
  };
  return (
    <p class="result-reward result-standing">
      <span>
        {isUp && <Icon name={grade > from ? 'trophy' : 'flag'} />}
        {words()}
      </span>
      {opensMaster && (
        <span>
          <Icon name="trophy" />
          {t().masterOpens}
        </span>
      )}
      {run > 1 && (
        <span>
          <FirstTryMark />
          {t().inARow(run)}
        </span>
      )}
    </p>
  );
}
