import { openAttractions } from '../../../../../engine/park/attractions.ts';
import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import { LEVEL_COUNT, zoneOfLevel } from '../../../../../engine/park/zones.ts';
import { Illustration } from '../../../../gfx/illustration.tsx';
import { park as names, play } from '../../../../texts/first.ts';
import { crown, ownPark, result as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { Star } from '../../../../ui/controls/stars.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { Crown } from '../../board/marks/crown.tsx';
import { Flame } from '../../board/marks/flame.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';
import { progress } from '../../saves/progress.ts';
import type { Outcome } from '../../saves/runs.ts';
import { streakOn } from '../../saves/streak.ts';
import type { Mode } from '../mode.ts';
import { isCrowned } from './crown-marks.tsx';

/** The best result that is kept for a level or a daily park. */
export function storedBest({ board }: Mode): Score | undefined {
  const { levels, dailies } = progress.value;
  if (typeof board === 'number') return levels[board];
  return typeof board === 'string' ? dailies[board] : undefined;
}

/** Peak against target, the time, and what would earn the missing stars. */
export function Figures({ mode, score }: { readonly mode: Mode; readonly score: Score }) {
  const { target } = mode.puzzle;
  const best = storedBest(mode);
  const isMet = score.peak <= target;
  const againstTarget = isCrowned(mode, score) ? (
    <span class="result-target" data-met>
      <Crown isDecorative />
      {crown().fewest}
    </span>
  ) : (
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
  const streak = mode.ranked ? streakOn() : 0;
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

/** On a result panel: the attraction that a clear opened, if it did. */
function Opened({ stars: [before, after] }: { readonly stars: readonly [number, number] }) {
  const attraction = openAttractions(after)[openAttractions(before).length];
  if (!attraction) return null;
  return (
    <p class="result-reward">
      <Star />
      <span>{ownPark().newInPark(ownPark().attractions[attraction])}</span>
    </p>
  );
}
