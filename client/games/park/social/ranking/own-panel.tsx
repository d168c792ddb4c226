import type { ComponentChildren } from 'preact';
import type { ScoreAnswer } from '../../../../../worker/ranking/types.ts';
import { today } from '../../../../online/clock.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { player } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ranking as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import { bestOfDay, hasTakenHelp } from '../../saves/days.ts';
import { rankedRuns } from '../../saves/ranked-runs.ts';
import { SignedOut, Standing, UnsentRun } from './own-result.tsx';
import type { View } from './standings.ts';

interface OwnPanelProps {
  readonly date: string;
  readonly view: View | undefined;
  readonly isBesideRegulars: boolean;
  readonly badge: ComponentChildren;
  readonly standing: ScoreAnswer | null | undefined;
}

/** The player's place, or what stands between them and one. */
export function OwnPanel({ date, view, standing, isBesideRegulars, badge }: OwnPanelProps) {
  const bestRun = rankedRuns.value.find((run) => run.date === date);
  const unsent = bestRun?.state === 'sent' ? undefined : bestRun;
  const isToday = date === today();
  const name = player.value?.name ?? '';
  const isSignedOut = bestRun?.state === 'sent' && !player.value;
  const emptyText = isToday ? t().emptyToday : t().emptyPast;
  const hasRankedRun = (bestOfDay(date)?.stars ?? 0) > 1;
  if (!hasRankedRun && hasTakenHelp(date)) return <HelpedPanel date={date} />;
  if (!unsent && !standing && (!view || standing === undefined)) return null;
  return (
    <Panel class="own-panel">
      {standing && (
        <>
          <p class="row">
            <Avatar of={player.value ?? { name }} />
            <PlayerName class="grow" name={name} />
            {badge}
            <ScoreLine date={date} score={standing.best} />
          </p>
          <Standing standing={standing} view={view} isBesideRegulars={isBesideRegulars} />
        </>
      )}
      {unsent && <UnsentRun run={unsent} />}
      {isSignedOut && <SignedOut />}
      {!standing && !isSignedOut && unsent?.state !== 'waiting' && (
        <>
          {!unsent && (
            <p class="centered">{view?.total === 0 ? emptyText : isToday ? t().invite : t().pastPark}</p>
          )}
          <Button tone="green" icon="play" href={`/daily/${date}`}>
            {isToday ? t().playToday : t().playPast}
          </Button>
        </>
      )}
    </Panel>
  );
}

/** No run of a day is ranked once help has been taken, so this invites none. */
function HelpedPanel({ date }: { readonly date: string }) {
  const isCleared = bestOfDay(date) !== undefined;
  return (
    <Panel class="own-panel">
      <div class="centered">
        <h3>{isCleared ? t().clearedWithHelp : t().unranked}</h3>
        <p class="soft">{t().helped}</p>
      </div>
      {!isCleared && (
        <Button tone="green" icon="play" href={`/daily/${date}`}>
          {date === today() ? t().playToday : t().playPast}
        </Button>
      )}
    </Panel>
  );
}
