import { THEMES } from '../../art/themes.ts';
import { present } from '../../engine/core/result.ts';
import { isUnlocked } from '../../engine/park/progress.ts';
import { LEVEL_COUNT, LEVELS_PER_ZONE, ZONES, type Zone } from '../../engine/park/zones.ts';
import { Illustration } from '../gfx/illustration.tsx';
import { defineStrings } from '../shell/language.ts';
import { LevelMap, type MapChapter, type MapLevel, NEAR_SPOTS } from '../shell/level-map.tsx';
import { t as shell } from '../shell/strings.ts';
import { Screen } from '../shell/ui/screen.tsx';
import { Star } from '../shell/ui/stars.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import { t as gate } from './gate-strings.ts';
import { pieces } from './piece-strings.ts';
import { progress } from './saved-progress.ts';
import { names } from './strings.ts';

const t = defineStrings({ en: { locked: 'locked' }, ko: { locked: '잠김' } });

export function MapScreen() {
  const { levels, cleared } = progress.value;
  const stars = Object.values(levels).reduce((sum, best) => sum + best.stars, 0);
  const total = (
    <span class="map-total toy tone-cream" role="img" aria-label={shell().stars(stars, LEVEL_COUNT * 3)}>
      <Star />
      {stars}
    </span>
  );
  return (
    <Screen title={names().map} aside={total} fullWidth>
      <LevelMap
        chapters={ZONES.map(chapterOf)}
        current={Math.min(cleared + 1, LEVEL_COUNT)}
        marker={<Illustration subject={{ type: 'guests', color: 'R' }} />}
        onLocked={({ number }) => showToast(gate().lockedLevel(number), 'locked')}
      />
    </Screen>
  );
}

function chapterOf(zone: Zone, index: number): MapChapter {
  const { ground, road, kerb, landmarks, trees, plants } = THEMES[zone];
  return {
    title: pieces().zones[zone],
    colors: { ground, road, kerb },
    levels: Array.from({ length: LEVELS_PER_ZONE }, (_, step) => levelOf(index * LEVELS_PER_ZONE + step + 1)),
    landmark: <Illustration subject={{ type: 'zone', zone }} />,
    scenery(spot) {
      if (spot >= NEAR_SPOTS && spot % 4 === 3) {
        const art = present(landmarks[Math.floor(spot / 4) % landmarks.length]);
        return <Illustration subject={{ type: 'prop', art, bounds: [-36, -84, 72, 108] }} />;
      }
      const props = spot % 3 === 1 ? plants : trees;
      const art = present(props[Math.floor(spot / 2) % props.length]);
      return <Illustration subject={{ type: 'prop', art }} />;
    },
  };
}

function levelOf(number: number): MapLevel {
  const stars = progress.value.levels[number]?.stars ?? 0;
  const isOpen = isUnlocked(progress.value, number);
  const label = [names().level(number), stars > 0 && shell().stars(stars, 3), !isOpen && t().locked];
  return {
    number,
    stars,
    label: label.filter(Boolean).join(', '),
    href: isOpen ? `/level/${number}` : undefined,
  };
}
