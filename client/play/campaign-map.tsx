import type { ComponentChildren } from 'preact';
import { common, play as t } from '../texts/first.ts';
import { Screen } from '../ui/controls/screen.tsx';
import { Star } from '../ui/controls/stars.tsx';
import { showToast } from '../ui/controls/toast.tsx';
import type { Campaign } from './campaign.tsx';
import { LevelMap, type MapChapter, type MapLevel } from './level-map.tsx';

export interface Chapter extends Omit<MapChapter, 'levels'> {
  /** How many levels it has. */
  readonly length: number;
}

/** An honour beyond a level's stars. */
interface Badge {
  readonly picture: ComponentChildren;
  readonly name: string;
}

interface CampaignMapProps {
  readonly campaign: Campaign;
  readonly title: string;
  /** Where Back leads when the game was opened on this screen. */
  readonly parent: string;
  readonly chapters: readonly Chapter[];
  readonly marker: ComponentChildren;
  readonly badgeOf?: (number: number) => Badge | undefined;
  /** The levels to mark as the hardest of their chapters, and the word for that. */
  readonly hardest?: { readonly numbers: readonly number[]; readonly name: string };
  readonly class?: string;
  /** Stands after the map. */
  readonly children?: ComponentChildren;
}

/** The screen on which a game's levels are chosen. */
export function CampaignMap({
  campaign,
  title,
  parent,
  chapters,
  marker,
  badgeOf,
  hardest,
  class: name,
  children,
}: CampaignMapProps) {
  let number = 0;
  const filled = chapters.map(({ length, ...chapter }) => ({
    ...chapter,
    levels: Array.from({ length }, () =>
      levelOf(
        campaign,
        ++number,
        badgeOf?.(number),
        hardest?.numbers.includes(number) ? hardest.name : undefined,
      ),
    ),
  }));
  const stars = filled.flatMap(({ levels }) => levels).reduce((sum, level) => sum + level.stars, 0);
  const total = (
    <span
      class="map-total toy tone-cream"
      role="img"
      aria-label={common().stars(stars, campaign.levelCount * 3)}
    >
      <Star />
      {stars}
    </span>
  );
  return (
    <Screen title={title} parent={parent} aside={total} setting={null} fullWidth>
      <div class={name}>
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

function levelOf(
  campaign: Campaign,
  number: number,
  badge: Badge | undefined,
  warning: string | undefined,
): MapLevel {
  const stars = campaign.starsOf(number);
  const isOpen = campaign.whyLocked(number) === undefined;
  const label = [
    campaign.nameOf(number),
    warning,
    stars > 0 && common().stars(stars, 3),
    badge?.name,
    !isOpen && t().locked,
  ];
  return {
    number,
    stars,
    badge: badge?.picture,
    warning,
    label: label.filter(Boolean).join(', '),
    href: isOpen ? campaign.hrefOf(number) : undefined,
  };
}
