import { useState } from 'preact/hooks';
import { present } from '../../../engine/core/result.ts';
import { challengePath } from '../../../engine/site/challenge.ts';
import type { LevelChallenge } from '../../../engine/site/level-challenge.ts';
import { cat as t } from '../../texts/cat.ts';
import { Button } from '../../ui/controls/button.tsx';
import { catStars } from './cabinet/record.ts';
import { campaign, ROOMS } from './campaign.ts';
import { contest } from './contest.ts';
import { LESSON_NAMES, LESSONS } from './lessons/lessons.ts';
import { PlayScreen, type RoomMode } from './play/play-screen.tsx';

interface Props {
  readonly number: number;
  /** A friend's result in it. The room may then be one that is still locked, which a rescue must not open. */
  readonly rival?: LevelChallenge;
}

export function RoomScreen({ number, rival }: Props) {
  const [isNew] = useState(() => catStars.of(number) === 0);
  const isOpen = !campaign.whyLocked(number);
  const room = present(ROOMS[number - 1]);
  const lesson = LESSON_NAMES.find((name) => LESSONS[name].room === number);
  const next = isOpen ? number + 1 : campaign.current();
  const mode: RoomMode = {
    room,
    title: t().room(number),
    parent: '/arcade/cat',
    number,
    rival,
    challenge: rival && challengePath(contest.rules, rival),
    lesson: isNew && isOpen ? lesson : undefined,
    showsWay: number === 1 || lesson !== undefined,
    isGuided: number === 1 && isNew,
    onSolved: (_placed, stars) => {
      if (!campaign.whyLocked(number)) catStars.award(number, stars);
    },
    ...(next <= ROOMS.length
      ? { next: campaign.hrefOf(next), nextLabel: rival && campaign.nameOf(next) }
      : {
          note: t().allDone,
          action: (
            <Button tone="green" size="large" href="/arcade/cat/workshop" replace primary>
              {t().workshop}
            </Button>
          ),
        }),
  };
  return <PlayScreen mode={mode} />;
}
