import { Star } from '../../shell/ui/stars.tsx';
import { Guest } from '../guest.tsx';
import { ScoreLine } from './score-line.tsx';
import type { Row } from './standings.ts';
import { t } from './strings.ts';
import './podium.css';

export const PODIUM_SIZE = 3;

/** The first three, on steps as high as their ranks, which may be shared. A star waits for the winner. */
export function Podium({ rows }: { readonly rows: readonly Row[] }) {
  return (
    <ol class="podium" aria-label={t().podium} aria-hidden={rows.length === 0}>
      {Array.from({ length: PODIUM_SIZE }, (_, index) => {
        const row = rows[index];
        const rank = row?.rank ?? index + 1;
        return (
          <li key={index} data-rank={rank} aria-hidden={!row} aria-current={row?.own}>
            <div class="podium-step toy">
              <span class="podium-rank inked">{rank}</span>
              {row && (
                <>
                  <span class="podium-name player-text player-name">{row.name}</span>
                  <ScoreLine score={row} />
                </>
              )}
            </div>
            {row ? <Guest name={row.name} /> : index === 0 && <Star />}
            {row?.own && <span class="badge tone-coral inked podium-you">{t().you}</span>}
          </li>
        );
      })}
    </ol>
  );
}
