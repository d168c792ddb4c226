import type { RankingAnswer, ScoreAnswer } from '../../../worker/contract.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Panel } from '../../shell/ui/panel.tsx';
import { today } from '../daily.ts';
import { Avatar } from '../guest.tsx';
import { outbox } from '../outbox-store.ts';
import { player } from '../session.ts';
import { Standing, UnsentRun } from './own-result.tsx';
import { ScoreLine } from './score-line.tsx';
import { spreadWith } from './standings.ts';
import { t } from './strings.ts';

interface OwnCardProps {
  readonly date: string;
  readonly ranking: RankingAnswer | undefined;
  readonly standing: ScoreAnswer | null | undefined;
}

/** The player's place, or what stands between them and one. */
export function OwnCard({ date, ranking, standing }: OwnCardProps) {
  const bestRun = outbox.value.find((run) => run.date === date);
  const unsent = bestRun?.state === 'sent' ? undefined : bestRun;
  const isToday = date === today();
  const name = player.value?.name ?? '';
  const emptyText = isToday ? t().emptyToday : t().emptyPast;
  if (!unsent && !standing && (!ranking || standing === undefined)) return null;
  return (
    <Panel class="own-card">
      {standing && (
        <>
          <p class="row">
            <Avatar name={name} />
            <span class="grow player-text player-name">{name}</span>
            <ScoreLine score={standing.best} />
          </p>
          <Standing standing={standing} spread={ranking && spreadWith(ranking, standing)} />
        </>
      )}
      {unsent && <UnsentRun run={unsent} />}
      {!standing && unsent?.state !== 'waiting' && (
        <>
          {!unsent && (
            <p class="centered">{ranking?.total === 0 ? emptyText : isToday ? t().invite : t().pastPark}</p>
          )}
          <Button tone="green" icon="play" href={`/daily/${date}`}>
            {isToday ? t().playToday : t().playPast}
          </Button>
        </>
      )}
    </Panel>
  );
}
