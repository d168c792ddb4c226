import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { today } from '../../../../online/clock.ts';
import { park as names } from '../../../../texts/first.ts';
import { progress } from '../../saves/progress.ts';
import type { Mode } from '../mode.ts';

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
  const isNewcomer = cleared === 0 && Object.keys(dailies).length <= 1;
  if (!dailies[today()] && !isNewcomer) return { href: '/daily', label: names().todaysPark };
  if (cleared < LEVEL_COUNT) return { href: `/level/${cleared + 1}`, label: names().playLevel(cleared + 1) };
  return endless;
}
