import type { ComponentChildren } from 'preact';
import type { Challenge } from '../../../engine/park/challenge.ts';
import { compareScores } from '../../../engine/park/score.ts';
import { formatTime } from '../../shell/format.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { Stars } from '../../shell/ui/stars.tsx';
import { t } from './strings.ts';

const RANKING_ORDER = ['stars', 'peak', 'seconds'] as const;

/** Times are compared in whole seconds, since that is all a link carries. */
export function judge(own: Challenge, rival: Challenge) {
  const order = compareScores({ ...own, ms: own.seconds }, { ...rival, ms: rival.seconds });
  const decidedBy = RANKING_ORDER.find((field) => own[field] !== rival[field]);
  if (order === 0) return { verdict: 'tied', decidedBy } as const;
  return { verdict: order < 0 ? 'won' : 'lost', decidedBy } as const;
}

interface SideBySideProps {
  readonly own: Challenge;
  readonly rival: Challenge;
  readonly target: number;
}

export function SideBySide({ own, rival, target }: SideBySideProps) {
  const { verdict, decidedBy } = judge(own, rival);
  const winner = { won: own, lost: rival, tied: undefined }[verdict];
  const row = (
    field: (typeof RANKING_ORDER)[number],
    heading: ComponentChildren,
    show: (side: Challenge) => ComponentChildren,
  ) => (
    <tr>
      <th scope="row">{heading}</th>
      {[own, rival].map((side, index) => (
        <td key={index} data-wins={side === winner} data-decides={side === winner && field === decidedBy}>
          {show(side)}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="versus">
      {decidedBy && <caption class="soft">{t().decidedBy[decidedBy]}</caption>}
      <thead>
        <tr>
          <td />
          {[own, rival].map((side, index) => (
            <th key={index} scope="col" data-wins={side === winner}>
              {side === winner && <Icon name="trophy" />}
              {side === own ? t().you : t().friend}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row('stars', t().stars, ({ stars }) => (
          <Stars count={stars} />
        ))}
        {row(
          'peak',
          <>
            {t().bays}
            <small>{t().target(target)}</small>
          </>,
          ({ peak }) => peak,
        )}
        {row('seconds', t().time, ({ seconds }) => formatTime(seconds * 1000))}
      </tbody>
    </table>
  );
}
