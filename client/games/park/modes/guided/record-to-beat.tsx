import type { Challenge } from '../../../../../engine/park/challenge.ts';
import { guided as t } from '../../../../texts/first.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Stars } from '../../../../ui/controls/stars.tsx';
import { formatTime } from '../../../../ui/format.ts';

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
