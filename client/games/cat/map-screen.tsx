import { present } from '../../../engine/core/result.ts';
import { Picture } from '../../gfx/picture.tsx';
import { CampaignMap } from '../../play/campaign-map.tsx';
import { catCabinet as cabinet } from '../../texts/arcade.ts';
import { cat as t } from '../../texts/cat.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { GLYPHS } from '../../ui/controls/tool-glyphs.ts';
import { campaign, ROOMS } from './campaign.ts';
import { translated } from './names.ts';
import { DECORS, type Decor } from './room/decor.ts';
import { Portrait } from './room/portrait.tsx';
import './map.css';

const ROOMS_PER_CHAPTER = ROOMS.length / DECORS.length;

export function MapScreen() {
  return (
    <CampaignMap
      class="cat-map"
      parent="/arcade"
      campaign={campaign}
      title={cabinet().title}
      chapters={DECORS.map(chapterOf)}
      marker={<Portrait room={present(ROOMS[campaign.current() - 1])} mood="waiting" />}
    >
      <nav class="row">
        <Button tone="cream" size="small" icon="help" label={common().help} href="/arcade/cat/help" />
        <Button tone="gold" size="small" icon={GLYPHS.plus} href="/arcade/cat/workshop">
          {t().workshop}
        </Button>
      </nav>
    </CampaignMap>
  );
}

function chapterOf({ chapter, wall, tiles, trim }: Decor, index: number) {
  const isFree = campaign.starsOf((index + 1) * ROOMS_PER_CHAPTER) > 0;
  const toys = PICTURES.furniture;
  const furniture = (spot: number) => <Picture of={toys[(spot * 3 + index) % toys.length]} />;
  return {
    title: translated(chapter),
    colors: { ground: wall, road: trim, kerb: tiles[0] },
    length: ROOMS_PER_CHAPTER,
    landmark: (
      <div class="cat-landmark" style={{ '--rug': trim }}>
        {furniture(1)}
        <Portrait room={present(ROOMS[index * ROOMS_PER_CHAPTER])} mood={isFree ? 'happy' : 'sad'} />
        {furniture(4)}
      </div>
    ),
    scenery: furniture,
  };
}
