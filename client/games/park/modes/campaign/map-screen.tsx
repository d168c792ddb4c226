import { THEMES } from '../../../../../art/themes.ts';
import { present } from '../../../../../engine/core/result.ts';
import { hasCrown } from '../../../../../engine/park/score.ts';
import { LEVELS_PER_ZONE, ZONES, type Zone } from '../../../../../engine/park/zones.ts';
import { Illustration } from '../../../../gfx/illustration.tsx';
import { CampaignMap, type Chapter } from '../../../../play/campaign-map.tsx';
import { NEAR_SPOTS } from '../../../../play/level-map.tsx';
import { play, park as t } from '../../../../texts/first.ts';
import { crown } from '../../../../texts/park.ts';
import { Crown } from '../../board/marks/crown.tsx';
import { progress } from '../../saves/progress.ts';
import { campaign } from './campaign.ts';

/** Each level's `minBays`, in order. The build reads them from the files, so that the map need not fetch sixty. */
declare const LEVEL_MIN_BAYS: readonly number[];

export function MapScreen() {
  return (
    <CampaignMap
      campaign={campaign}
      title={play().map}
      parent="/"
      chapters={ZONES.map(chapterOf)}
      badgeOf={crownOf}
      marker={<Illustration subject={{ type: 'guests', color: 'R' }} />}
    />
  );
}

function crownOf(number: number) {
  const isCrowned = hasCrown(progress.value.levels[number], present(LEVEL_MIN_BAYS[number - 1]));
  return isCrowned ? { picture: <Crown isDecorative />, name: crown().name } : undefined;
}

function chapterOf(zone: Zone): Chapter {
  const { ground, road, kerb, landmarks, trees, plants } = THEMES[zone];
  return {
    title: t().zones[zone],
    colors: { ground, road, kerb },
    length: LEVELS_PER_ZONE,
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
