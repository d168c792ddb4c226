import type { ComponentChildren } from 'preact';
import { defineStrings } from '../shell/language.ts';
import { LevelMap, type MapChapter, type MapLevel } from '../shell/level-map.tsx';
import { NotFoundScreen, NoticeScreen } from '../shell/notice-screen.tsx';
import { t as shell } from '../shell/strings.ts';
import { Button } from '../shell/ui/button.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Star } from '../shell/ui/stars.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import type { LevelStars } from './level-stars.ts';

const t = defineStrings({
  en: { locked: 'locked', notOpen: 'Not open yet' },
  ko: { locked: '잠김', notOpen: '아직 잠겨 있어요' },
});

/** An arcade game's numbered levels, each at `/arcade/<game>/<number>`. */
export interface Campaign {
  readonly game: string;
  readonly levelCount: number;
  readonly stars: LevelStars;
  /** The level to play next. */
  readonly current: () => number;
  readonly nameOf: (number: number) => string;
  /** What would open a level, or nothing if it is open. */
  readonly whyLocked: (number: number) => string | undefined;
}

interface CampaignMapProps {
  readonly campaign: Campaign;
  readonly title: string;
  /** `length` counts a chapter's levels. */
  readonly chapters: readonly (Omit<MapChapter, 'levels'> & { readonly length: number })[];
  readonly marker: ComponentChildren;
  /** Stands after the map, inside an element of class `<game>-map`. */
  readonly children?: ComponentChildren;
}

export function CampaignMap({ campaign, title, chapters, marker, children }: CampaignMapProps) {
  const { game, stars, levelCount } = campaign;
  const total = (
    <span class="map-total toy tone-cream" role="img" aria-label={shell().stars(stars.total, levelCount * 3)}>
      <Star />
      {stars.total}
    </span>
  );
  let number = 0;
  const filled = chapters.map(({ length, ...chapter }) => ({
    ...chapter,
    levels: Array.from({ length }, () => levelOf(campaign, ++number)),
  }));
  return (
    <Screen title={title} parent="/arcade" aside={total} fullWidth>
      <div class={`${game}-map`}>
        <LevelMap
          chapters={filled}
          current={campaign.current()}
          marker={marker}
          onLocked={(level) => showToast(campaign.whyLocked(level.number) ?? '', 'locked')}
        />
        {children}
      </div>
    </Screen>
  );
}

function levelOf(campaign: Campaign, number: number): MapLevel {
  const stars = campaign.stars.of(number);
  const isOpen = campaign.whyLocked(number) === undefined;
  const label = [campaign.nameOf(number), stars > 0 && shell().stars(stars, 3), !isOpen && t().locked];
  return {
    number,
    stars,
    label: label.filter(Boolean).join(', '),
    href: isOpen ? `/arcade/${campaign.game}/${number}` : undefined,
  };
}

interface LevelGateProps {
  readonly campaign: Campaign;
  readonly page: string;
  readonly children: (number: number) => ComponentChildren;
}

/** Shows the level that a page names if it exists and is open, and otherwise says why not. */
export function LevelGate({ campaign, page, children }: LevelGateProps) {
  const number = Number(page);
  if (!/^[1-9]\d*$/.test(page) || number > campaign.levelCount) return <NotFoundScreen />;
  const reason = campaign.whyLocked(number);
  if (reason === undefined) return <>{children(number)}</>;
  const current = campaign.current();
  return (
    <NoticeScreen title={t().notOpen} text={reason}>
      <Button tone="green" icon="play" href={`/arcade/${campaign.game}/${current}`} replace primary>
        {campaign.nameOf(current)}
      </Button>
    </NoticeScreen>
  );
}
