import { KeepProgress } from '../../../online/account/keep-progress.tsx';
import { movedTo } from '../../../online/request.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Flame } from '../board/marks/flame.tsx';
import { streakOn } from '../saves/streak.ts';
import { countClears } from '../saves/totals.ts';
import { useTier } from '../social/league/own-tier.ts';
import { WeekEndDialog, weekEndToTell } from '../social/league/week-end.tsx';
import type { Stake } from './stake.ts';
import { describeStake, todaysStake } from './stake-words.ts';
import './news.css';

/** What home tells a player who has come back. It has its room already, so nothing moves when it arrives. */
export function News() {
  useTier();
  const [stake, end] = [todaysStake(), weekEndToTell()];
  return (
    <>
      <p class="stake toy tone-cream" data-kind={stake.kind}>
        <Mark kind={stake.kind} />
        {describeStake(stake)}
      </p>
      {!movedTo.value && <KeepProgress clears={countClears()} streak={streakOn()} />}
      {end && <WeekEndDialog end={end} />}
    </>
  );
}

function Mark({ kind }: Pick<Stake, 'kind'>) {
  if (kind === 'club') return <Icon name="friends" />;
  const isOfStreak = ['closing', 'keepStreak', 'startStreak', 'done'].includes(kind);
  return isOfStreak ? <Flame lit={streakOn() > 0} /> : <Icon name="trophy" />;
}
