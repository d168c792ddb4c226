import { cycle, times } from '../../art/math.ts';
import { present } from '../../engine/core/result.ts';
import { catStars } from '../arcade/cabinets/cat.tsx';
import { LevelMap, type MapChapter, type MapLevel } from '../shell/level-map.tsx';
import { t as shell } from '../shell/strings.ts';
import { Button } from '../shell/ui/button.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Star } from '../shell/ui/stars.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import { GLYPHS } from '../workshop/kit/glyphs.ts';
import { translated } from './names.ts';
import { Portrait } from './play/rescue-dialog.tsx';
import { nextRoom } from './progress.ts';
import { DECORS, type Decor } from './room/decor.ts';
import { FURNITURE } from './room/models.ts';
import { ToyIcon } from './room/toy.tsx';
import { ROOMS } from './rooms.ts';
import { t } from './strings.ts';
import './map.css';

const ROOMS_A_CHAPTER = ROOMS.length / DECORS.length;

export function MapScreen() {
  const current = nextRoom();
  const total = (
    <span
      class="map-total toy tone-cream"
      role="img"
      aria-label={shell().stars(catStars.total, ROOMS.length * 3)}
    >
      <Star />
      {catStars.total}
    </span>
  );
  return (
    <Screen title={t().title} parent="/arcade" aside={total} fullWidth>
      <div class="cat-map">
        <LevelMap
          chapters={DECORS.map(chapterOf)}
          current={current}
          marker={<Portrait room={present(ROOMS[current - 1])} mood="waiting" />}
          onLocked={() => showToast(t().lockedRoom(current), 'locked')}
        />
        <nav class="row">
          <Button tone="cream" size="small" icon="help" label={t().help} href="/arcade/cat/help" />
          <Button tone="gold" size="small" icon={GLYPHS.plus} href="/arcade/cat/workshop">
            {t().workshop}
          </Button>
        </nav>
      </div>
    </Screen>
  );
}

function chapterOf({ chapter, wall, tiles, trim }: Decor, index: number): MapChapter {
  const levels = times(ROOMS_A_CHAPTER, (step) => levelOf(index * ROOMS_A_CHAPTER + step + 1));
  const isFree = levels.every(({ stars }) => stars > 0);
  const furniture = (spot: number) => (
    <ToyIcon name={cycle([...FURNITURE, 'toy', 'box'], spot * 3 + index)} />
  );
  return {
    title: translated(chapter),
    colors: { ground: wall, road: trim, kerb: tiles[0] },
    levels,
    landmark: (
      <div class="cat-landmark" style={{ '--rug': trim }}>
        {furniture(1)}
        <Portrait room={present(ROOMS[index * ROOMS_A_CHAPTER])} mood={isFree ? 'happy' : 'sad'} />
        {furniture(4)}
      </div>
    ),
    scenery: furniture,
  };
}

function levelOf(number: number): MapLevel {
  const stars = catStars.of(number);
  const isOpen = number <= nextRoom();
  const label = [t().room(number), stars > 0 && shell().stars(stars, 3), !isOpen && t().locked];
  return {
    number,
    stars,
    label: label.filter(Boolean).join(', '),
    href: isOpen ? `/arcade/cat/${number}` : undefined,
  };
}
