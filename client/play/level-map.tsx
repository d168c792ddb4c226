import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/controls/button.tsx';
import { Icon } from '../ui/controls/icon.tsx';
import { Star, Stars } from '../ui/controls/stars.tsx';
import './level-map.css';

export interface MapLevel {
  readonly number: number;
  /** Its name, stars and whether it is locked, for a screen reader. */
  readonly label: string;
  readonly stars: number;
  /** What it wears besides its stars. */
  readonly badge?: ComponentChildren;
  /** Left out while the level is locked. */
  readonly href?: string;
}

export interface MapChapter {
  readonly title: string;
  readonly levels: readonly MapLevel[];
  readonly colors: { readonly ground: string; readonly road: string; readonly kerb: string };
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

// In hundredths of the map's width.
const HEAD = 72;
const ROW = 29;
const FOOT = 19;
const ROAD_EDGE = 10;
/** Rows of three and of four take turns. */
const ROW_PLACES = [
  [27, 51, 75],
  [18.5, 39.5, 60.5, 81.5],
] as const;

/** A road that winds down through every chapter of a game, with a button a level. */
export function LevelMap({ chapters, ...shared }: LevelMapProps) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The whole chapter comes into view if it fits, and the level in any case.
    const button = root.current?.querySelector('[data-primary]');
    button?.closest('section')?.scrollIntoView();
    button?.scrollIntoView({ block: 'nearest' });
  }, []);
  let rowsBefore = 0;
  return (
    <div ref={root} class="level-map">
      {chapters.map((chapter) => {
        const plan = planRoad(chapter.levels.length, rowsBefore % 2 === 1);
        rowsBefore += plan.rows;
        return <Chapter key={chapter.title} chapter={chapter} plan={plan} {...shared} />;
      })}
    </div>
  );
}

/** The road comes in at one side, crosses once a row, and leaves at the side where its last row ends. */
function planRoad(levelCount: number, startsRight: boolean) {
  const side = (x: number, row: number): number => ((row % 2 === 1) !== startsRight ? 100 - x : x);
  const stops: { x: number; y: number }[] = [];
  let rows = 0;
  let path = `M${side(ROAD_EDGE, 0)} -1`;
  for (; stops.length < levelCount; rows++) {
    const y = HEAD + rows * ROW;
    const [from, to] = [side(ROAD_EDGE, rows), side(100 - ROAD_EDGE, rows)];
    const bend = Math.sign(to - from) * (ROW / 2);
    path += `V${y - ROW / 2}Q${from} ${y} ${from + bend} ${y}H${to - bend}Q${to} ${y} ${to} ${y + ROW / 2}`;
    stops.push(...(ROW_PLACES[rows % 2] ?? []).map((x) => ({ x: side(x, rows), y })));
  }
  const height = HEAD + (rows - 1) * ROW + FOOT;
  return { rows, stops, height, startsRight, path: `${path}V${height + 1}` };
}

interface ChapterProps extends Omit<LevelMapProps, 'chapters'> {
  readonly chapter: MapChapter;
  readonly plan: ReturnType<typeof planRoad>;
}

/** Where scenery stands, as `x` and `y`, when the road enters at the left. Beyond 0 and 100 is for wide screens. */
const SCENERY_SPOTS = [
  [25, 56],
  [95, 63],
  [6, 92],
  [96, 123],
  [12, 146],
  [64, 148],
  [-14, 22],
  [-34, 60],
  [-12, 104],
  [-42, 134],
  [-66, 30],
  [-74, 98],
  [-100, 62],
  [-108, 136],
  [116, 30],
  [138, 76],
  [114, 112],
  [146, 140],
  [168, 26],
  [178, 104],
  [204, 56],
  [212, 132],
] as const;

/** The first spots lie between the bends, where only small things fit. */
export const NEAR_SPOTS = 6;

function Chapter({ chapter, plan, current, marker, onLocked }: ChapterProps) {
  const { title, levels, colors } = chapter;
  const at = (x: number, y: number) => ({ left: `${x}%`, top: `${(y / plan.height) * 100}%` });
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const isOpen = levels.some((level) => level.href);
  return (
    <section class="chapter" style={{ '--ground': colors.ground }} data-mirrored={plan.startsRight}>
      <div class="chapter-plot" style={{ aspectRatio: `100 / ${plan.height}` }}>
        <svg class="chapter-road" viewBox={`0 0 100 ${plan.height}`} fill="none" aria-hidden="true">
          <path d={plan.path} stroke={colors.kerb} stroke-width="11.5" />
          <path d={plan.path} stroke={colors.road} stroke-width="9" />
          <path d={plan.path} stroke="#FFFFFFB0" stroke-width=".7" stroke-dasharray="2.6 2.6" />
        </svg>
        {SCENERY_SPOTS.map(([x, y], index) => (
          <div
            key={index}
            class="chapter-scenery"
            data-outer={x < 0 || x > 100}
            style={at(plan.startsRight ? 100 - x : x, y)}
          >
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
            const { x = 0, y = 0 } = plan.stops[index] ?? {};
            const isCurrent = level.number === current;
            return (
              <li key={level.number} class="map-stop" style={at(x, y)} data-current={isCurrent}>
                {isCurrent && <span class="map-marker">{marker}</span>}
                <Button
                  tone={isCurrent ? 'green' : 'blue'}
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
      </div>
    </section>
  );
}
