import { currentBoard, playedOf, RUNGS_A_GRADE } from '../../../../engine/park/endless/ladder.ts';
import { type EndlessName, TOP_GRADE } from '../../../../engine/park/endless/name.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { FirstTryMark } from '../first-try.tsx';
import { ladder } from '../saves/ladder.ts';
import { t } from './strings.ts';

/** On a result card: where the board has left the player. It says nothing of a board that they have since moved past. */
export function Standing({ cleared }: { readonly cleared: EndlessName }) {
  const now = ladder();
  const played = playedOf(now, cleared);
  const { rung, run, recent } = now.standing;
  if (!played || played !== recent.findLast(({ step }) => step !== 'none')) return null;

  const { grade } = currentBoard(now);
  const isUp = played.step === 'up' && grade >= cleared.grade;
  const words = (): string => {
    if (!isUp) return t().downTo(grade);
    if (grade > cleared.grade) return t().upTo(grade);
    return grade < TOP_GRADE && rung % RUNGS_A_GRADE > 0 ? t().oneMore(grade + 1) : t().atTop;
  };
  return (
    <p class="result-reward result-day">
      <span>
        {isUp && <Icon name={grade > cleared.grade ? 'trophy' : 'flag'} />}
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
