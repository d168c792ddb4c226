import type { ComponentChildren } from 'preact';
import { judge, type Ranking } from '../../../engine/site/challenge.ts';
import { versus as t } from '../../texts/park.ts';
import { Icon } from '../../ui/controls/icon.tsx';
import { Stars } from '../../ui/controls/stars.tsx';
import './side-by-side.css';

/** One measure of a result. */
export interface Row<Side> {
  readonly heading: ComponentChildren;
  /** Says that this measure made the difference. */
  readonly decides: string;
  show(side: Side): ComponentChildren;
}

export function starsRow(): Row<{ readonly stars: number }> {
  return { heading: t().stars, decides: t().byStars, show: ({ stars }) => <Stars count={stars} /> };
}

interface Props<Side, Measure extends string> {
  readonly own: Side;
  readonly rival: Side;
  readonly ranking: Ranking<Side, Measure>;
  readonly rows: Readonly<Record<Measure, Row<Side>>>;
}

/** The player's result beside a friend's, with who won and by what. */
export function SideBySide<Side, Measure extends string>({
  own,
  rival,
  ranking,
  rows,
}: Props<Side, Measure>) {
  const { verdict, decidedBy } = judge(ranking, own, rival);
  const columns = [
    { name: t().you, side: own, wins: verdict === 'won' },
    { name: t().friend, side: rival, wins: verdict === 'lost' },
  ];
  return (
    <>
      <h3 class="versus-verdict" data-verdict={verdict}>
        {t().verdicts[verdict]}
      </h3>
      <table class="versus">
        {decidedBy && <caption class="soft">{rows[decidedBy].decides}</caption>}
        <thead>
          <tr>
            <td />
            {columns.map(({ name, wins }) => (
              <th key={name} scope="col" data-wins={wins}>
                {wins && <Icon name="trophy" />}
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries<Row<Side>>(rows).map(([measure, { heading, show }]) => (
            <tr key={measure}>
              <th scope="row">{heading}</th>
              {columns.map(({ name, side, wins }) => (
                <td key={name} data-wins={wins} data-decides={wins && measure === decidedBy}>
                  {show(side)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
