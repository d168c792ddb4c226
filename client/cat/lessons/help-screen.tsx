import { defineStrings } from '../../shell/language.ts';
import { Panel } from '../../shell/ui/panel.tsx';
import { Screen } from '../../shell/ui/screen.tsx';
import { t } from '../strings.ts';
import { LessonCard } from './lesson-card.tsx';
import { LESSON_NAMES } from './lessons.ts';
import { words } from './strings.ts';

const extras = defineStrings({
  en: [
    {
      title: 'Stars',
      lines: ['Use no more things than the number at the top for three stars. One more earns two.'],
    },
    {
      title: 'Controls',
      lines: [
        'Drag a thing into the room, or tap it and then a cell. Tap it again to take it back.',
        'Keys: 1 to 9 choose a thing, arrows choose a cell, Enter puts down or takes back, Shift + arrow moves a thing, C calls the cat and R starts afresh.',
      ],
    },
  ],
  ko: [
    { title: '별', lines: ['물건을 위쪽에 적힌 수 이하로 놓으면 별 세 개, 하나 더 놓으면 두 개예요.'] },
    {
      title: '조작',
      lines: [
        '물건을 방으로 끌어다 놓거나, 물건을 누른 다음 칸을 눌러요. 놓은 물건을 누르면 다시 집어요.',
        '키보드: 1–9로 물건, 방향키로 칸을 골라요. Enter는 놓기와 집기, Shift + 방향키는 옮기기, C는 부르기, R은 처음부터예요.',
      ],
    },
  ],
});

export function HelpScreen() {
  return (
    <Screen title={t().help} parent="/arcade/cat">
      {LESSON_NAMES.map((name) => (
        <Panel key={name} title={words()[name][0]}>
          <LessonCard name={name} isActed={false} />
        </Panel>
      ))}
      {extras().map(({ title, lines }) => (
        <Panel key={title} title={title}>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Panel>
      ))}
    </Screen>
  );
}
