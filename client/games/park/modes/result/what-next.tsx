import type { Score } from '../../../../../engine/park/score.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { closesAtMs } from '../../../../../engine/site/calendar.ts';
import { today } from '../../../../online/clock.ts';
import { park as names } from '../../../../texts/first.ts';
import { result as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { formatLocalTime } from '../../../../ui/format.ts';
import { progress } from '../../saves/progress.ts';
import { WeeklyMaster } from '../endless/weekly-master.tsx';
import type { Mode } from '../mode.ts';
import { Difficulty } from '../review/difficulty.tsx';

/** The obvious thing to play after a board. Without a label, it is simply the next level. */
export function nextAfter({ nextLevel, onward }: Mode): {
  readonly href: string;
  readonly label?: string;
} {
  if (onward) return onward();
  const { cleared, dailies } = progress.value;
  const endless = { href: '/endless', label: names().endless };
  if (nextLevel !== undefined) return nextLevel <= LEVEL_COUNT ? { href: `/level/${nextLevel}` } : endless;
  // A newcomer is better off with the first levels than with a board as hard as the last.
  if (!dailies[today()] && cleared > 0) return { href: '/daily', label: names().todaysPark };
  if (cleared < LEVEL_COUNT) return { href: `/level/${cleared + 1}`, label: names().playLevel(cleared + 1) };
  return endless;
}

/** After today's park: how hard it was, what a retry can still do, and what to play until the next one opens. */
export function AfterToday({ mode, best }: { readonly mode: Mode; readonly best: Score }) {
  const { href, label } = nextAfter(mode);
  const gain = best.stars < 3 ? 'stars' : best.peak > mode.puzzle.minBays ? 'peak' : 'nothing';
  return (
    <Panel class="after-today">
      <Button tone="green" icon="play" href={href} replace>
        {label}
      </Button>
      {best.stars === 3 && <WeeklyMaster />}
      <p>{t().nextParkAt(formatLocalTime(closesAtMs(today()), names().midnight))}</p>
      <p class="soft">{t().retryCan[mode.isHelped?.() ? 'helped' : gain]}</p>
      <Difficulty puzzle={mode.puzzle} />
    </Panel>
  );
}
