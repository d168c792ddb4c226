import { openAttractions } from '../../../../../engine/park/attractions.ts';
import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import { LEVEL_COUNT, zoneOfLevel } from '../../../../../engine/park/zones.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { park as names, play } from '../../../../texts/first.ts';
import { crown, ownPark, result as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { Star } from '../../../../ui/controls/stars.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { Crown } from '../../board/marks/crown.tsx';
import { progress } from '../../saves/progress.ts';
import type { Outcome } from '../../saves/runs.ts';
import type { Mode } from '../mode.ts';
import { isCrowned } from './crown-marks.tsx';

/** The best result that is kept for a level or a daily park. */
export function storedBest({ board }: Mode): Score | undefined {
  const { levels, dailies } = progress.value;
  if (typeof board === 'number') return levels[board];
  return typeof board === 'string' ? dailies[board] : undefined;
}

/** Peak against target, and the time. */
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
    <Readouts>
      <Readout label={t().bays} note={againstTarget}>
        {score.peak}
      </Readout>
      <Readout label={play().time} note={best ? t().best(formatTime(best.ms)) : undefined}>
        {formatTime(score.ms)}
      </Readout>
    </Readouts>
  );
}

/** What would earn the stars that a clear lacks. */
export function MissingStars({ mode, score }: { readonly mode: Mode; readonly score: Score }) {
  if (score.stars === 3) return null;
  const forOne = mode.boosters ? t().boosted : t().helped;
  return <p class="soft">{score.stars === 1 ? forOne : t().overTarget(mode.puzzle.target)}</p>;
}

/** What the clear brought besides its stars. */
export function Rewards({ mode, outcome }: { readonly mode: Mode; readonly outcome?: Outcome }) {
  const { nextLevel, zone } = mode;
  const isLatest = nextLevel === progress.value.cleared + 1;
  const nextZone = isLatest && nextLevel <= LEVEL_COUNT ? zoneOfLevel(nextLevel) : zone;
  return (
    <>
      {outcome?.earnedBoosters && (
        <p class="result-reward">
          {BOOSTERS.map((booster) => (
            <Picture key={booster} of={PICTURES.boosters[booster]} />
          ))}
          <span>{t().reward}</span>
        </p>
      )}
      {mode.afterClear?.(outcome)}
      <Opened outcome={outcome} />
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
    </>
  );
}

/** The attraction that a clear opened, if it did. */
export function openedBy(outcome: Outcome | undefined) {
  const [before, after] = outcome?.stars ?? [0, 0];
  return openAttractions(after)[openAttractions(before).length];
}

export function Opened({ outcome }: { readonly outcome: Outcome | undefined }) {
  const attraction = openedBy(outcome);
  if (!attraction) return null;
  return (
    <p class="result-reward">
      <Star />
      <span>{ownPark().newInPark(ownPark().attractions[attraction])}</span>
    </p>
  );
}
