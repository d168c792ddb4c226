import type { ComponentChildren } from 'preact';
import { streakOf } from '../../../engine/park/progress.ts';
import { progress } from '../../park/saved-progress.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { Star } from '../../shell/ui/stars.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { today } from '../daily.ts';
import { Flame } from '../flame.tsx';
import { GLYPHS } from '../glyphs.ts';
import { Guest } from '../guest.tsx';
import { syncState } from '../sync.ts';
import { t } from './strings.ts';
import './pass.css';

interface PassProps {
  readonly name: string;
  /** Stands beside the name. */
  readonly children?: ComponentChildren;
}

/** The account as a ticket to the park, with what it has earned on the stub. */
export function Pass({ name, children }: PassProps) {
  const facts = progress.value;
  const stars = Object.values(facts.levels).reduce((sum, best) => sum + best.stars, 0);
  const streak = streakOf(facts, today());
  return (
    <section class="pass panel toy" aria-label={t().pass}>
      <div class="pass-head">
        <Guest name={name} />
        <div class="grow">
          <p class="pass-kind inked">{t().pass}</p>
          <h2 class="player-text player-name">{name}</h2>
        </div>
        {children}
      </div>
      <div class="pass-stub stack">
        <Tallies>
          <Tally label={t().stars}>
            <Star />
            {stars}
          </Tally>
          <Tally label={t().streak}>
            <Flame lit={streak > 0} />
            {streak}
          </Tally>
          <Tally label={t().parks} tone="green">
            <Icon name="flag" />
            {Object.keys(facts.dailies).length}
          </Tally>
        </Tallies>
        <p class="row soft" role="status">
          <Icon name={syncState.value === 'synced' ? 'check' : GLYPHS.cloud} />
          {t()[syncState.value]}
        </p>
      </div>
    </section>
  );
}
