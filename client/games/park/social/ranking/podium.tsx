import type { ComponentChildren } from 'preact';
import { Guest } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ranking as t } from '../../../../texts/social.ts';
import { Star } from '../../../../ui/controls/stars.tsx';
import { RowRank } from './ranking-list.tsx';
import type { Row } from './standings.ts';
import './podium.css';

export const PODIUM_SIZE = 3;

interface PodiumProps<Entry> {
  readonly rows: readonly Entry[];
  /** What stands under a name. */
  readonly detail: (row: Entry) => ComponentChildren;
}

/** The first three, on steps as high as their ranks, which may be shared. A star waits for the winner. */
export function Podium<Entry extends Pick<Row, 'rank' | 'name' | 'avatar' | 'own'>>({
  rows,
  detail,
}: PodiumProps<Entry>) {
  return (
    <ol class="podium" aria-label={t().podium} aria-hidden={rows.length === 0}>
      {Array.from({ length: PODIUM_SIZE }, (_, index) => {
        const row = rows[index];
        const rank = row?.rank ?? index + 1;
        return (
          <li key={index} data-rank={rank} aria-hidden={!row} aria-current={row?.own}>
            <div class="podium-step toy">
              <span class="podium-rank inked">{row ? <RowRank row={row} /> : rank}</span>
              {row && (
                <>
                  <PlayerName class="podium-name" name={row.name} />
                  {detail(row)}
                </>
              )}
            </div>
            {row ? <Guest of={row} /> : index === 0 && <Star />}
            {row?.own && <span class="badge tone-coral inked podium-you">{t().you}</span>}
          </li>
        );
      })}
    </ol>
  );
}
