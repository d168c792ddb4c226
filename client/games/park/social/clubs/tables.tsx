// The three boards of a club's screen.

import { mondayOf } from '../../../../../engine/site/calendar.ts';
import type { ClubAnswer } from '../../../../../worker/clubs/types.ts';
import { today } from '../../../../online/clock.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import { Member } from './member.tsx';
import { dayRecap, formatWeek, rankOfPoints, weekRecap } from './messages.ts';

interface TableProps {
  readonly answer: ClubAnswer;
}

export function DayTable({ answer }: TableProps) {
  const { table, date } = answer;
  const isToday = date === today();
  const [played, waiting] = [table.filter(({ result }) => result), table.filter(({ result }) => !result)];
  return (
    <Panel class="ranking-board">
      {played.length === 0 && <p class="centered soft">{isToday ? t().nobodyYet : t().nobody}</p>}
      {played.length > 0 && (
        <ol class="ranking-list" aria-label={t().results}>
          {played.map((row) => (
            <li key={row.member} class={row.you ? 'toy' : undefined} aria-current={row.you}>
              <Place rank={row.rank} />
              <Member member={row} among={table} />
              {row.result && <ScoreLine date={date} score={row.result} />}
            </li>
          ))}
        </ol>
      )}
      {waiting.length > 0 && (
        <div class="well club-waiting">
          <h3 class="centered">{isToday ? t().yetToPlay : t().didNotPlay}</h3>
          <ul>
            {waiting.map((row) => (
              <li key={row.member}>
                <Member member={row} among={table} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {played.length > 0 && (
        <ShareButton tone="gold" size="small" icon="share" message={dayRecap(answer, isToday)}>
          {t().shareDay}
        </ShareButton>
      )}
    </Panel>
  );
}

export function WeekTable({ answer }: TableProps) {
  const { week, date } = answer;
  const title = mondayOf(date) === mondayOf(today()) ? t().thisWeek : t().theWeek;
  return (
    <Panel class="ranking-board">
      <div class="centered">
        <h2>{title}</h2>
        <p class="soft">{formatWeek(date)}</p>
      </div>
      <ol class="ranking-list" aria-label={title}>
        {week.map((row) => (
          <li key={row.member} class={row.you ? 'toy' : undefined} aria-current={row.you}>
            <Place rank={row.points > 0 ? rankOfPoints(row.points, week) : null} />
            <Member member={row} among={week} />
            <span class="club-points">{t().points(row.points)}</span>
          </li>
        ))}
      </ol>
      <p class="soft centered club-note">{t().howPoints}</p>
      {week.some(({ points }) => points > 0) && (
        <ShareButton tone="gold" size="small" icon="share" message={weekRecap(answer)}>
          {t().shareWeek}
        </ShareButton>
      )}
    </Panel>
  );
}

export function PastWinners({ answer: { pastWeeks, week } }: TableProps) {
  if (pastWeeks.length === 0) return null;
  return (
    <Panel class="ranking-board">
      <h2 class="centered">{t().pastWinners}</h2>
      {pastWeeks.map(({ monday, winners }) => (
        <div key={monday}>
          <h3 class="soft club-past">{formatWeek(monday)}</h3>
          <ul class="ranking-list">
            {winners.map((winner) => (
              <li key={winner.member}>
                <span class="ranking-rank club-cup">
                  <Icon name="trophy" />
                </span>
                <Member member={winner} among={week} />
                <span class="club-points">{t().points(winner.points)}</span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </Panel>
  );
}

function Place({ rank }: { readonly rank: number | null }) {
  return (
    <span class="ranking-rank club-place" data-rank={rank}>
      {rank ?? '–'}
    </span>
  );
}
