import { BOOSTERS } from '../../../engine/park/pieces.ts';
import { streakOf } from '../../../engine/park/progress.ts';
import type { Score } from '../../../engine/park/score.ts';
import { LEVEL_COUNT, zoneOfLevel } from '../../../engine/park/zones.ts';
import { Illustration } from '../../gfx/illustration.tsx';
import { today } from '../../online/daily.ts';
import { Flame } from '../../online/flame.tsx';
import { formatTime } from '../../shell/format.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { pieces } from '../piece-strings.ts';
import type { PlayMode } from '../play/mode.ts';
import type { Run } from '../play/run.ts';
import { progress } from '../saved-progress.ts';
import { names } from '../strings.ts';
import { t } from './strings.ts';

/** Peak against target, the time, and what would earn the missing stars. */
export function Figures({ mode, score }: { readonly mode: PlayMode; readonly score: Score }) {
  const { target } = mode.puzzle;
  const { levels, dailies } = progress.value;
  const best = mode.board === undefined ? undefined : (levels[mode.board] ?? dailies[mode.board]);
  const isMet = score.peak <= target;
  const againstTarget = (
    <span class="result-target" data-met={isMet}>
      <Icon name={isMet ? 'check' : 'close'} />
      {t().target(target)}
    </span>
  );
  return (
    <>
      <Tallies>
        <Tally label={t().bays} note={againstTarget}>
          {score.peak}
        </Tally>
        <Tally label={t().time} note={best && t().best(formatTime(best.ms))}>
          {formatTime(score.ms)}
        </Tally>
      </Tallies>
      {score.stars < 3 && <p class="soft">{score.stars === 1 ? t().boosted : t().overTarget(target)}</p>}
    </>
  );
}

/** What the clear brought besides its stars. */
export function Rewards({ mode, run }: { readonly mode: PlayMode; readonly run: Run }) {
  const { nextLevel, zone } = mode;
  const isLatest = nextLevel === progress.value.cleared + 1;
  const nextZone = isLatest && nextLevel <= LEVEL_COUNT ? zoneOfLevel(nextLevel) : zone;
  const streak = mode.ranked ? streakOf(progress.value, today()) : 0;
  return (
    <>
      {run.outcome.value?.earnedBoosters && (
        <p class="result-reward">
          {BOOSTERS.map((booster) => (
            <Illustration key={booster} subject={{ type: 'booster', booster }} />
          ))}
          <span>{t().reward}</span>
        </p>
      )}
      {nextZone !== zone && (
        <p class="result-reward">
          <Icon name="map" />
          <span>{t().zoneOpened(pieces().zones[nextZone])}</span>
        </p>
      )}
      {isLatest && nextLevel > LEVEL_COUNT && (
        <p class="result-reward">
          <Icon name="trophy" />
          <span>{t().allCleared}</span>
        </p>
      )}
      {streak > 0 && (
        <p class="result-reward">
          <Flame />
          <span>{names().streak(streak)}</span>
        </p>
      )}
    </>
  );
}
