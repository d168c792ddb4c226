// How the player's last week ended, told once on each device.
import { useEffect } from 'preact/hooks';
import { DAYS_TO_GO_UP, zoneOf } from '../../../../../engine/park/league.ts';
import { addDays, mondayOf } from '../../../../../engine/site/calendar.ts';
import type { FinishedWeek } from '../../../../../worker/leagues/types.ts';
import { today } from '../../../../online/clock.ts';
import { FANFARE } from '../../../../platform/audio/fanfare.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { league as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { Confetti } from '../../../../ui/controls/star-crest.tsx';
import { toldWeekEnd } from '../../saves/league.ts';
import { formatWeek } from '../week/week-list.tsx';
import { Badge, tierName } from './badge.tsx';
import { Ladder } from './ladder.tsx';
import { ownTier } from './own-tier.ts';
import '../../../../online/online.css';
import './league.css';

/** As the new badge lands, in league.css. */
const LANDS_MS = 900;

export interface WeekEnd {
  readonly week: FinishedWeek;
  /** The player's tier now. */
  readonly tier: number;
  readonly kind: 'up' | 'won' | 'stayed' | 'down' | 'away';
}

const keyOf = ({ week, tier }: WeekEnd): string => `${week.from} ${tier}`;

export function weekEndToTell(): WeekEnd | undefined {
  const own = ownTier();
  if (!own?.takesPart || !own.lastWeek || own.from !== mondayOf(today())) return undefined;
  const { lastWeek: week, tier, from } = own;
  const end = { week, tier, kind: addDays(week.from, 7) < from ? 'away' : kindOf(week) } as const;
  return toldWeekEnd.value === keyOf(end) ? undefined : end;
}

function kindOf({ change, rank, size }: FinishedWeek): WeekEnd['kind'] {
  if (change !== 0) return change > 0 ? 'up' : 'down';
  return rank === 1 && size > 1 ? 'won' : 'stayed';
}

export function WeekEndDialog({ end }: { readonly end: WeekEnd }) {
  const { week, tier, kind } = end;
  const isCheered = kind === 'up' || kind === 'won';
  const close = () => toldWeekEnd.update(() => keyOf(end));
  useEffect(() => {
    const timer = isCheered ? setTimeout(() => playSound(FANFARE), LANDS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCheered]);

  const crest = (
    <div
      class={isCheered ? 'star-crest league-crest' : 'league-crest'}
      style={{ '--lands': `${LANDS_MS}ms` }}
    >
      {kind === 'up' && <Badge tier={week.tier} />}
      <span class={isCheered ? 'star-earned' : undefined}>
        {isCheered && [1, 2, 3].map((burst) => <Confetti key={burst} burst={burst} />)}
        <Badge tier={tier} />
      </span>
    </div>
  );
  return (
    <Dialog
      class="week-end"
      title={t().endings[kind]}
      tone={isCheered ? 'gold' : 'blue'}
      crest={crest}
      interrupts="taps-and-keys"
      onClose={close}
    >
      <h3 class="centered">{t().nowIn(tierName(tier), tier !== week.tier)}</h3>
      <Ladder tier={tier} />
      <div class="well centered">
        <p class="soft">
          {t().named(tierName(week.tier))} · {formatWeek(week.from)}
        </p>
        <p class="league-place">{t().finished(week.rank, week.size, week.points)}</p>
      </div>
      <Reason end={end} />
      <Button tone="green" primary onClick={close}>
        {t().onward}
      </Button>
    </Dialog>
  );
}

/** Only what the place does not explain. */
function Reason({ end: { week, tier } }: { readonly end: WeekEnd }) {
  if (tier < week.tier + week.change) return <p class="soft centered">{t().awayCost}</p>;
  const lackedDays = week.change === 0 && zoneOf(week.rank, week) === 'up';
  return lackedDays ? <p class="soft centered">{t().lackedDays(DAYS_TO_GO_UP)}</p> : null;
}
