import { useState } from 'preact/hooks';
import { starsFor } from '../../engine/cat/placing.ts';
import { present } from '../../engine/core/result.ts';
import { catStars } from '../arcade/cabinets/cat.tsx';
import { Button } from '../shell/ui/button.tsx';
import { LESSON_NAMES, LESSONS } from './lessons/lessons.ts';
import { PlayScreen, type Visit } from './play/play-screen.tsx';
import { savedPlacements, savePlacements } from './progress.ts';
import { ROOMS } from './rooms.ts';
import { t } from './strings.ts';

export function RoomScreen({ number }: { readonly number: number }) {
  const [isNew] = useState(() => catStars.of(number) === 0);
  const room = present(ROOMS[number - 1]);
  const lesson = LESSON_NAMES.find((name) => LESSONS[name].room === number);
  const placements = savedPlacements(room);
  const visit: Visit = {
    room,
    title: t().room(number),
    parent: '/arcade/cat',
    placements,
    lesson: isNew && placements.length === 0 ? lesson : undefined,
    showsWay: number === 1 || lesson !== undefined,
    isGuided: number === 1 && isNew,
    onArranged: (placed) => savePlacements(room, placed),
    onSolved: (placed) => catStars.award(number, starsFor(placed.length, room.perfect_moves)),
    onward: <Onward number={number} />,
  };
  return <PlayScreen visit={visit} />;
}

function Onward({ number }: { readonly number: number }) {
  const look = { tone: 'green', size: 'large', primary: true, replace: true } as const;
  return number < ROOMS.length ? (
    <Button {...look} icon="play" href={`/arcade/cat/${number + 1}`}>
      {t().next}
    </Button>
  ) : (
    <>
      <p class="cat-centred">{t().allDone}</p>
      <Button {...look} href="/arcade/cat/workshop">
        {t().workshop}
      </Button>
    </>
  );
}
