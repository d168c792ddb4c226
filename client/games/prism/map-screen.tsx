import { cycle } from '../../../art/math.ts';
import { CHAPTERS } from '../../../engine/prism/chapters.ts';
import { COLORS, type Color, lightOf } from '../../../engine/prism/light.ts';
import { CampaignMap } from '../../play/campaign-map.tsx';
import { prismCabinet as cabinet } from '../../texts/arcade.ts';
import { common } from '../../texts/first.ts';
import { prism as t } from '../../texts/prism.ts';
import { Button } from '../../ui/controls/button.tsx';
import { BoardView } from './board/board-view.tsx';
import { Crystal } from './board/crystal.tsx';
import { PAINTS } from './board/paints.tsx';
import { campaign, isCleared } from './campaign.ts';
import { EXAMPLES } from './lessons/examples.ts';
import { THEMES } from './themes.ts';
import './map.css';

/** A chapter's example and its crystals light up once its first level is cleared. */
export function MapScreen() {
  const chapters = CHAPTERS.map(({ idea, first, length }) => {
    const { night, frame } = THEMES[idea];
    const isLit = isCleared(first);
    return {
      title: t().chapters[idea],
      length,
      colors: { ground: night, road: '#171145', kerb: frame },
      pattern: 'stars' as const,
      landmark: (
        <div class="prism-landmark" style={{ '--frame': frame }}>
          <BoardView board={EXAMPLES[idea]} taps={isLit ? [0] : []} />
        </div>
      ),
      scenery: (spot: number) => <Gem color={cycle(COLORS, first + spot * 2)} isLit={isLit} />,
    };
  });
  return (
    <CampaignMap
      class="prism-map"
      parent="/arcade"
      campaign={campaign}
      title={cabinet().title}
      chapters={chapters}
      marker={<Gem color="Y" isLit />}
    >
      <Button
        class="prism-map-help"
        tone="cream"
        size="small"
        icon="help"
        label={common().help}
        href="/arcade/prism/help"
      />
    </CampaignMap>
  );
}

function Gem({ color, isLit }: { readonly color: Color; readonly isLit: boolean }) {
  const style = { '--glow': isLit ? `${PAINTS[color].glow}90` : 'transparent' };
  return (
    <svg class="prism-gem" style={style} viewBox="-70 -70 140 140" aria-hidden="true">
      <Crystal color={color} received={isLit ? lightOf(color) : 0} />
    </svg>
  );
}
