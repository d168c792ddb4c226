import { cycle } from '../../art/math.ts';
import { present } from '../../engine/core/result.ts';
import { CampaignMap } from '../arcade/campaign.tsx';
import { Button } from '../shell/ui/button.tsx';
import { GLYPHS } from '../shell/ui/tool-glyphs.ts';
import { translated } from './names.ts';
import { campaign } from './progress.ts';
import { DECORS, type Decor } from './room/decor.ts';
import { FURNITURE } from './room/models.ts';
import { Portrait } from './room/portrait.tsx';
import { ToyIcon } from './room/toy.tsx';
import { ROOMS } from './rooms.ts';
import { t } from './strings.ts';
import './map.css';

const ROOMS_A_CHAPTER = ROOMS.length / DECORS.length;

export function MapScreen() {
  return (
    <CampaignMap
      campaign={campaign}
      title={t().title}
      chapters={DECORS.map(chapterOf)}
      marker={<Portrait room={present(ROOMS[campaign.current() - 1])} mood="waiting" />}
    >
      <nav class="row">
        <Button tone="cream" size="small" icon="help" label={t().help} href="/arcade/cat/help" />
        <Button tone="gold" size="small" icon={GLYPHS.plus} href="/arcade/cat/workshop">
          {t().workshop}
        </Button>
      </nav>
    </CampaignMap>
  );
}

function chapterOf({ chapter, wall, tiles, trim }: Decor, index: number) {
  const isFree = campaign.stars.of((index + 1) * ROOMS_A_CHAPTER) > 0;
  const furniture = (spot: number) => (
    <ToyIcon name={cycle([...FURNITURE, 'toy', 'box'], spot * 3 + index)} />
  );
  return {
    title: translated(chapter),
    colors: { ground: wall, road: trim, kerb: tiles[0] },
    length: ROOMS_A_CHAPTER,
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
