import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { times } from '../../art/math.ts';
import { type Point, TURN } from '../../art/projection.ts';
import type { Theme } from '../../art/themes.ts';
import { present } from '../../engine/core/result.ts';
import { Button } from '../ui/controls/button.tsx';
import { Icon } from '../ui/controls/icon.tsx';
import { Star, Stars } from '../ui/controls/stars.tsx';
import { planRoads, type RoadPlan, TALL, WIDE } from './road-plan.ts';
import './level-map.css';

export interface MapLevel {
  readonly number: number;
  /** Its name, stars and whether it is locked, for a screen reader. */
  readonly label: string;
  readonly stars: number;
  /** What it wears besides its stars. */
  readonly badge?: ComponentChildren;
  /** A word that marks it as harder than the rest. */
  readonly warning?: string | undefined;
  /** Left out while the level is locked. */
  readonly href?: string;
}

export interface MapChapter {
  readonly title: string;
  readonly levels: readonly MapLevel[];
  readonly colors: { readonly ground: string; readonly road: string; readonly kerb: string };
  /** What is drawn over the ground, which is otherwise tiled. */
  readonly pattern?: Theme['pattern'];
  /** Stands beside the road where it enters the chapter. */
  readonly landmark: ComponentChildren;
  /** Scattered between the bends and beside the map, as many as fit. */
  readonly scenery: (index: number) => ComponentChildren;
}

interface LevelMapProps {
  readonly chapters: readonly MapChapter[];
  /** The level to play next: it is marked, focused and scrolled to. */
  readonly current: number;
  readonly marker: ComponentChildren;
  readonly onLocked: (level: MapLevel) => void;
}

const wideQuery = matchMedia('(min-width: 640px)');
const isWide = signal(wideQuery.matches);
wideQuery.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});

/** What is out of sight waits this long, so that it does not hold up the screen's arrival. */
const REST_AFTER_MS = 400;

/** A road that winds down through every chapter of a game, with a button a level. */
export function LevelMap({ chapters, ...shared }: LevelMapProps) {
  const root = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState<readonly boolean[]>([]);
  const [isWhole, setWhole] = useState(false);
  useLayoutEffect(() => {
    // The whole chapter comes into view if it fits, and the level in any case.
    const button = root.current?.querySelector('[data-primary]');
    button?.closest('section')?.scrollIntoView();
    button?.scrollIntoView({ block: 'nearest' });
    const boxes = [...(root.current?.children ?? [])].map((section) => section.getBoundingClientRect());
    setInSight(boxes.map(({ top, bottom }) => bottom > 0 && top < innerHeight));
  }, [isWide.value]);
  useEffect(() => {
    const timer = setTimeout(setWhole, REST_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const plans = planRoads(
    isWide.value ? WIDE : TALL,
    chapters.map(({ levels }) => levels.length),
  );
  return (
    <div ref={root} class={isWide.value ? 'level-map level-map-wide' : 'level-map'}>
      {chapters.map((chapter, index) => (
        <Chapter
          key={chapter.title}
          chapter={chapter}
          plan={present(plans[index])}
          isFilled={
            isWhole || inSight[index] || chapter.levels.some(({ number }) => number === shared.current)
          }
          {...shared}
        />
      ))}
    </div>
  );
}

interface ChapterProps extends Omit<LevelMapProps, 'chapters'> {
  readonly chapter: MapChapter;
  readonly plan: RoadPlan;
}

/** A chapter's ground and road, which give it its height whether or not it is filled yet. */
function Chapter({ isFilled, ...props }: ChapterProps & { readonly isFilled: boolean }) {
  const {
    chapter: { colors, pattern },
    plan: { layout, height, path, isMirrored },
  } = props;
  return (
    <section
      class="chapter"
      style={{ '--ground': colors.ground }}
      data-mirrored={isMirrored}
      data-pattern={pattern}
    >
      <div class="chapter-plot" style={{ aspectRatio: `${layout.width} / ${height}` }}>
        <svg class="chapter-road" viewBox={`0 0 ${layout.width} ${height}`} fill="none" aria-hidden="true">
          <path d={path} stroke={colors.kerb} stroke-width="11.5" />
          <path d={path} stroke={colors.road} stroke-width="9" />
          <path d={path} stroke="#FFFFFFB0" stroke-width=".7" stroke-dasharray="2.6 2.6" />
        </svg>
        {isFilled && <Contents {...props} />}
      </div>
    </section>
  );
}

function Contents({ chapter, plan, current, marker, onLocked }: ChapterProps) {
  const { title, levels } = chapter;
  const { width } = plan.layout;
  const at = ({ x, y }: Point) => ({ left: `${(x / width) * 100}%`, top: `${(y / plan.height) * 100}%` });
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const isOpen = levels.some((level) => level.href);
  return (
    <>
      {plan.scenery.map((spot, index) => (
        <div key={index} class="chapter-scenery" data-outer={spot.x < 0 || spot.x > width} style={at(spot)}>
          {chapter.scenery(index)}
        </div>
      ))}
      <div class="chapter-landmark">{chapter.landmark}</div>
      <header class="chapter-sign toy tone-cream">
        <h2>{title}</h2>
        <span class="chapter-stars">
          {isOpen || stars > 0 ? <Star /> : <Icon name="lock" />}
          {stars}/{levels.length * 3}
        </span>
      </header>
      <ol>
        {levels.map((level, index) => {
          const isCurrent = level.number === current;
          return (
            <li
              key={level.number}
              class="map-stop"
              style={at(present(plan.stops[index]))}
              data-current={isCurrent}
            >
              {level.warning && <Blaze />}
              {level.warning && !isCurrent && (
                <span class="map-stop-warning" aria-hidden="true">
                  {level.warning}
                </span>
              )}
              {isCurrent && <span class="map-marker">{marker}</span>}
              <Button
                tone={isCurrent ? 'green' : level.warning ? 'coral' : 'blue'}
                label={level.label}
                href={level.href}
                aria-disabled={!level.href}
                primary={isCurrent}
                onClick={level.href ? undefined : () => onLocked(level)}
              >
                {level.number}
              </Button>
              {level.badge && <span class="map-stop-badge">{level.badge}</span>}
              <span class="map-stop-stars" aria-hidden="true">
                {level.stars > 0 ? <Stars count={level.stars} /> : !level.href && <Icon name="lock" />}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

const BLAZE = times(28, (corner) => {
  const [angle, reach] = [(corner / 28) * TURN, corner % 2 ? 37 : 48];
  return [reach * Math.sin(angle), reach * Math.cos(angle)];
}).join(' ');

/** A burst behind a level's button. */
function Blaze() {
  return (
    <svg class="map-stop-blaze" viewBox="-50 -50 100 100" aria-hidden="true">
      <polygon points={BLAZE} />
    </svg>
  );
}
