import { THEMES } from '../../../../../art/themes.ts';
import { present } from '../../../../../engine/core/result.ts';
import { hasCrown } from '../../../../../engine/park/score.ts';
import { LEVELS_PER_ZONE, ZONES, type Zone } from '../../../../../engine/park/zones.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { Guest } from '../../../../online/guest.tsx';
import { CampaignMap, type Chapter } from '../../../../play/campaign-map.tsx';
import { play, park as t } from '../../../../texts/first.ts';
import { crown, parkMap } from '../../../../texts/park.ts';
import { Crown } from '../../board/marks/crown.tsx';
import { progress } from '../../saves/progress.ts';
import { campaign } from './campaign.ts';

/** Each level's `minBays`, in order. The build reads them from the files, so that the map need not fetch sixty. */
declare const LEVEL_MIN_BAYS: readonly number[];

/** In each zone, the level that the bot clears least often. */
declare const HARDEST_LEVELS: readonly number[];

const PROPS_PER_ZONE = 5;

export function MapScreen() {
  return (
    <CampaignMap
      campaign={campaign}
      title={play().map}
      parent="/"
      chapters={ZONES.map(chapterOf)}
      badgeOf={crownOf}
      hardest={{ numbers: HARDEST_LEVELS, name: parkMap().hardest }}
      marker={<Guest of={0} />}
    />
  );
}

function crownOf(number: number) {
  const isCrowned = hasCrown(progress.value.levels[number], present(LEVEL_MIN_BAYS[number - 1]));
  return isCrowned ? { picture: <Crown isDecorative />, name: crown().name } : undefined;
}

function chapterOf(zone: Zone, index: number): Chapter {
  const { ground, road, kerb, pattern } = THEMES[zone];
  return {
    title: t().zones[zone],
    colors: { ground, road, kerb },
    pattern,
    length: LEVELS_PER_ZONE,
    landmark: <Picture of={PICTURES.zones[zone]} />,
    scenery: (spot) => (
      <Picture of={PICTURES.scenery[index * PROPS_PER_ZONE + ((spot * 3) % PROPS_PER_ZONE)]} />
    ),
  };
}
