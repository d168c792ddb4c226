import { useEffect, useState } from 'preact/hooks';
import { deadlineOf } from '../../../../../engine/park/race/actions.ts';
import type { RoundView } from '../../../../../engine/park/race/protocol.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { race as t } from '../../../../texts/social.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { formatTime } from '../../../../ui/format.ts';
import type { Race } from './race.ts';
import { TICK } from './sounds.ts';

const HURRY_SECONDS = 30;
const TICKING_SECONDS = 5;

/** Whole seconds until a moment by the room's clock, rounded up. The component renders again as they change. */
export function useSecondsUntil(race: Race, atMs: number): number {
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, atMs - race.nowMs());
  useEffect(() => {
    if (leftMs === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), ((atMs - race.nowMs()) % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

export function TimeLeft({ race, round }: { readonly race: Race; readonly round: RoundView }) {
  const seconds = useSecondsUntil(race, deadlineOf(round));
  const isShort = seconds <= HURRY_SECONDS || round.racers.some(({ finishMs }) => finishMs !== undefined);
  useEffect(() => {
    if (seconds > 0 && seconds <= TICKING_SECONDS) playSound(TICK);
  }, [seconds]);
  return (
    <div
      class={`hud-clock toy ${isShort ? 'race-hurry tone-coral inked' : 'tone-cream'}`}
      role="timer"
      aria-label={t().timeLeft}
    >
      <Icon name="clock" />
      <span>{formatTime(seconds * 1000)}</span>
    </div>
  );
}

/** With tenths, since a race can be that close. */
export function formatFinish(ms: number): string {
  return `${formatTime(ms)}.${Math.floor(ms / 100) % 10}`;
}
