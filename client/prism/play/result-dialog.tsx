import { CHAPTERS, LEVEL_COUNT } from '../../../engine/prism/chapters.ts';
import { t as menu } from '../../shell/menu-strings.ts';
import { goBack } from '../../shell/navigation.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { StarCrest } from '../../shell/ui/star-crest.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { campaign, isCleared } from '../campaign.ts';
import { t } from '../strings.ts';
import type { Attempt } from './attempt.ts';

export function ResultDialog({ number, attempt }: { readonly number: number; readonly attempt: Attempt }) {
  const { stars, level } = attempt;
  const isOpen = (other: number): boolean => other <= LEVEL_COUNT && !campaign.whyLocked(other);
  const next = isOpen(number + 1) ? number + 1 : campaign.current();
  const isAllDone = number === LEVEL_COUNT && campaign.stars.cleared >= LEVEL_COUNT;
  const waiting = CHAPTERS.find(({ first }) => first > next && isOpen(first) && !isCleared(first));
  return (
    <Dialog
      class="prism-result"
      title={stars === 3 ? t().perfect : t().cleared}
      tone={stars === 3 ? 'coral' : 'blue'}
      crest={<StarCrest stars={stars} />}
    >
      <Tallies>
        <Tally label={t().taps}>{attempt.taps.value.length}</Tally>
        <Tally label={t().fewest}>{level.taps}</Tally>
      </Tallies>
      {stars < 3 && <p class="soft">{t().perfectIn(level.taps)}</p>}
      {isAllDone ? (
        <p>{t().allCleared}</p>
      ) : (
        <Button tone="green" size="large" icon="play" href={`/arcade/prism/${next}`} replace primary>
          {t().next}
        </Button>
      )}
      {waiting && (
        <Button tone="gold" size="small" href={`/arcade/prism/${waiting.first}`} replace>
          {t().opened(t().chapters[waiting.idea])}
        </Button>
      )}
      <div class="row">
        <Button class="grow" icon="retry" onClick={attempt.restart}>
          {menu().restart}
        </Button>
        <Button class="grow" icon="map" primary={isAllDone} onClick={() => goBack('/arcade/prism')}>
          {t().map}
        </Button>
      </div>
    </Dialog>
  );
}
