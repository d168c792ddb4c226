import type { Challenge } from '../../../engine/park/challenge.ts';
import { formatTime } from '../../shell/format.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { Stars } from '../../shell/ui/stars.tsx';
import { t } from './strings.ts';

/** The friend's result that a challenge link carries. */
export function RecordToBeat({ rival }: { readonly rival: Challenge }) {
  return (
    <section class="play-bar record toy tone-cream" aria-label={t().toBeat}>
      <span class="record-flag toy tone-coral inked">
        <Icon name="flag" />
      </span>
      <div>
        <p class="soft">{t().toBeat}</p>
        <p class="record-figures">
          <Stars count={rival.stars} />
          <span>{t().bays(rival.peak)}</span>
          <span>{formatTime(rival.seconds * 1000)}</span>
        </p>
      </div>
    </section>
  );
}
