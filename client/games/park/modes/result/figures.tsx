import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import { streakOf } from '../../../../../engine/park/progress.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import { LEVEL_COUNT, zoneOfLevel } from '../../../../../engine/park/zones.ts';
import { Illustration } from '../../../../gfx/illustration.tsx';
import { today } from '../../../../online/clock.ts';
import { park as names, play } from '../../../../texts/first.ts';
import { result as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { FirstTryMark } from '../../board/marks/first-try.tsx';
import { Flame } from '../../board/marks/flame.tsx';
import { Opened } from '../../own-park/opened.tsx';
import { progress } from '../../saves/progress.ts';
import type { Outcome } from '../../saves/runs.ts';
import type { Mode } from '../mode.ts';

/** Peak against target, the time, and what would earn the missing stars. */
export function Figures({ mode, score }: { readonly mode: Mode; readonly score: Score }) {
  const { target } = mode.puzzle;
  const { levels, dailies } = progress.value;
  const { board } = mode;
  const best = typeof board === 'number' ? levels[board] : typeof board === 'string' && dailies[board];
  const isMet = score.peak <= target;
  const againstTarget = (
    <span class="result-target" data-met={isMet}>
      <Icon name={isMet ? 'check' : 'close'} />
      {t().target(target)}
    </span>
  );
  return (
    <>
      <Readouts>
        <Readout label={t().bays} note={againstTarget}>
          {score.peak}
        </Readout>
        <Readout label={play().time} note={best ? t().best(formatTime(best.ms)) : undefined}>
          {formatTime(score.ms)}
        </Readout>
      </Readouts>
      {score.stars < 3 && (
        <p class="soft">
          {score.stars === 1 ? (mode.boosters ? t().boosted : t().helped) : t().overTarget(target)}
        </p>
      )}
    </>
  );
}

interface RewardsProps {
  readonly mode: Mode;
  readonly outcome?: Outcome;
  /** The try on which a daily park's result was made. */
  readonly tries?: number;
}

/** What the clear brought besides its stars. */
export function Rewards({ mode, outcome, tries }: RewardsProps) {
  const { nextLevel, zone } = mode;
  const isLatest = nextLevel === progress.value.cleared + 1;
  const nextZone = isLatest && nextLevel <= LEVEL_COUNT ? zoneOfLevel(nextLevel) : zone;
  const streak = mode.ranked ? streakOf(progress.value, today()) : 0;
  return (
    <>
      {outcome?.earnedBoosters && (
        <p class="result-reward">
          {BOOSTERS.map((booster) => (
            <Illustration key={booster} subject={{ type: 'booster', booster }} />
          ))}
          <span>{t().reward}</span>
        </p>
      )}
      {mode.afterClear?.(outcome)}
      {outcome?.stars && <Opened stars={outcome.stars} />}
      {nextZone !== zone && (
        <p class="result-reward">
          <Icon name="map" />
          <span>{t().zoneOpened(names().zones[nextZone])}</span>
        </p>
      )}
      {isLatest && nextLevel > LEVEL_COUNT && (
        <p class="result-reward">
          <Icon name="trophy" />
          <span>{t().allCleared}</span>
        </p>
      )}
      {(streak > 0 || tries) && (
        <p class="result-reward result-day">
          {tries && (
            <span>
              {tries === 1 ? <FirstTryMark /> : <Icon name="retry" />}
              {t().onTry(tries)}
            </span>
          )}
          {streak > 0 && (
            <span>
              <Flame />
              {names().streak(streak)}
            </span>
          )}
        </p>
      )}
    </>
  );
}
