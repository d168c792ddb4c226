import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ranking as t } from '../../../../texts/social.ts';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import type { Row } from './standings.ts';

export function RowRank({
  row,
}: {
  readonly row: { readonly rank: number; readonly isApproximate?: boolean };
}) {
  return (
    <>
      {row.isApproximate && (
        <small role="img" aria-label={t().estimate}>
          ~
        </small>
      )}
      {row.rank}
    </>
  );
}

interface RankingListProps {
  readonly date: string;
  readonly title: string;
  readonly rows: readonly Row[];
}

export function RankingList({ date, title, rows }: RankingListProps) {
  return (
    <Panel class="ranking-board">
      <div class="centered">
        <h2>{title}</h2>
        <p class="soft">{t().order}</p>
      </div>
      <ol class="ranking-list" aria-label={title}>
        {rows.map((row, index) => (
          <li key={index} class={row.own ? 'toy' : undefined} aria-current={row.own}>
            <span class="ranking-rank">
              <RowRank row={row} />
            </span>
            <Avatar of={row} />
            <PlayerName class="grow" name={row.name} />
            {row.own && <span class="visually-hidden">{t().you}</span>}
            <ScoreLine date={date} score={row} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
