import { CHAPTERS, LEVEL_COUNT } from '../../../../engine/prism/chapters.ts';
import type { LevelChallenge } from '../../../../engine/site/level-challenge.ts';
import { ChallengeButton } from '../../../play/challenge/challenge-button.tsx';
import { LevelSideBySide } from '../../../play/challenge/level-contest.tsx';
import { ResultPanel } from '../../../play/result-panel.tsx';
import { play } from '../../../texts/first.ts';
import { prism as t } from '../../../texts/prism.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Readout, Readouts } from '../../../ui/controls/readouts.tsx';
import { prismStars } from '../cabinet/record.ts';
import { campaign, isCleared } from '../campaign.ts';
import { contest } from '../contest.ts';
import type { PrismRun } from './run.ts';

interface Props {
  readonly number: number;
  readonly run: PrismRun;
  readonly rival: LevelChallenge | undefined;
}

export function ResultDialog({ number, run, rival }: Props) {
  const { stars, level } = run;
  const own = { level: number, moves: run.taps.value.length, isHinted: run.isHinted.value, stars };
  const isOpen = (other: number): boolean => other <= LEVEL_COUNT && !campaign.whyLocked(other);
  const next = isOpen(number + 1) ? number + 1 : campaign.current();
  const isAllDone = number === LEVEL_COUNT && prismStars.cleared >= LEVEL_COUNT;
  const waiting = CHAPTERS.find(({ first }) => first > next && isOpen(first) && !isCleared(first));
  return (
    <ResultPanel
      title={stars === 3 ? undefined : t().cleared}
      stars={stars}
      next={isAllDone ? undefined : campaign.hrefOf(next)}
      actions={
        waiting && (
          <Button tone="gold" size="small" href={campaign.hrefOf(waiting.first)} replace>
            {t().opened(t().chapters[waiting.idea])}
          </Button>
        )
      }
      nextLabel={rival && campaign.nameOf(next)}
      share={<ChallengeButton contest={contest} own={own} isReply={Boolean(rival)} />}
      isRetryPrimary={isAllDone}
      onRetry={run.sitting.restart}
      exit={{ to: 'map', href: '/arcade/prism' }}
    >
      {rival ? (
        <LevelSideBySide contest={contest} own={own} rival={rival} />
      ) : (
        <>
          <Readouts>
            <Readout label={t().taps}>{run.taps.value.length}</Readout>
            <Readout label={t().fewest}>{level.taps}</Readout>
          </Readouts>
          {stars < 3 && (
            <p class="soft">{run.isHinted.value ? play().hintUsed : t().perfectIn(level.taps)}</p>
          )}
        </>
      )}
      {isAllDone && <p>{t().allCleared}</p>}
    </ResultPanel>
  );
}
