import { Panel } from '../../shell/ui/panel.tsx';
import { Avatar } from '../guest.tsx';
import { ScoreLine } from './score-line.tsx';
import type { Row } from './standings.ts';
import { t } from './strings.ts';

export function RankingList({ rows }: { readonly rows: readonly Row[] }) {
  return (
    <Panel class="ranking-board">
      <div class="centered">
        <h2>{t().top}</h2>
        <p class="soft">{t().order}</p>
      </div>
      <ol class="ranking-list" aria-label={t().top}>
        {rows.map((row, index) => (
          <li key={index} class={row.own ? 'toy' : undefined} aria-current={row.own}>
            <span class="ranking-rank">{row.rank}</span>
            <Avatar name={row.name} />
            <span class="grow player-text player-name">{row.name}</span>
            {row.own && <span class="visually-hidden">{t().you}</span>}
            <ScoreLine score={row} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
