import { CHAPTERS } from '../../../../engine/prism/chapters.ts';
import type { Color } from '../../../../engine/prism/light.ts';
import { common } from '../../../texts/first.ts';
import { prism as game, prismLessons as t } from '../../../texts/prism.ts';
import { FlowingColumns } from '../../../ui/controls/columns.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Screen } from '../../../ui/controls/screen.tsx';
import { Shape } from '../board/paints.tsx';
import { Lesson } from './lesson.tsx';

const RECIPES: readonly (readonly [Color, ...Color[]])[] = [
  ['Y', 'R', 'G'],
  ['M', 'R', 'B'],
  ['C', 'G', 'B'],
  ['W', 'R', 'G', 'B'],
];

export function HelpScreen() {
  return (
    <Screen title={common().help} parent="/arcade/prism" fullWidth>
      <FlowingColumns>
        {CHAPTERS.map(({ idea }) => (
          <Panel key={idea} title={game().chapters[idea]}>
            <Lesson idea={idea} />
          </Panel>
        ))}
        <Panel title={t().recipes}>
          <ul class="prism-recipes">
            {RECIPES.map(([mixed, ...parts]) => (
              <li key={mixed}>
                {parts.map((part, index) => [index > 0 && '+', <Swatch key={part} color={part} />])}=
                <Swatch color={mixed} />
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title={t().perfect}>
          <p>{t().perfectText}</p>
          <p class="soft">{t().keys}</p>
        </Panel>
      </FlowingColumns>
    </Screen>
  );
}

function Swatch({ color }: { readonly color: Color }) {
  return (
    <svg viewBox="-14 -14 28 28" role="img" aria-label={game().colors[color]}>
      <Shape color={color} radius={11} outline="none" />
    </svg>
  );
}
