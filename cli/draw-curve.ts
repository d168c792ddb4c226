import type { CurvePoint } from '../engine/park/campaign/curve.ts';
import type { Rates } from '../engine/park/campaign/plan.ts';
import { LEVEL_COUNT, LEVELS_PER_ZONE, ZONES, type Zone } from '../engine/park/zones.ts';

const ZONE_NAMES: Readonly<Record<Zone, string>> = {
  gate: 'Main Gate Plaza',
  garden: 'Carousel Garden',
  lake: 'Viking Lake',
  hill: 'Ferris Hill',
  valley: 'Coaster Valley',
  night: 'Night Parade',
};

interface Series {
  readonly rate: keyof Rates;
  readonly label: string;
  readonly color: string;
}

const SERIES: readonly Series[] = [
  { rate: 'clearPercent', label: 'cleared', color: '#1f66d0' },
  { rate: 'starPercent', label: 'three stars', color: '#d96b00' },
];

const TITLE = "The bot's rates over the campaign";
const [WIDTH, HEIGHT] = [920, 440];
const [LEFT, TOP] = [60, 76];
const LEVEL_WIDTH = 14;
const PERCENT_HEIGHT = 3.1;
const RIGHT = LEFT + LEVEL_COUNT * LEVEL_WIDTH;

const xOf = (level: number): number => LEFT + (level - 0.5) * LEVEL_WIDTH;
const yOf = (percent: number): number => Math.round(10 * (TOP + (100 - percent) * PERCENT_HEIGHT)) / 10;

const text = (x: number, y: number, words: string, anchor = 'middle'): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
const dot = (x: number, y: number, color: string): string =>
  `<circle cx="${x}" cy="${y}" r="3.5" fill="${color}"/>`;
const line = (points: readonly string[], color: string): string =>
  `<polyline points="${points.join(' ')}" fill="none" stroke="${color}" stroke-width="1.5" stroke-opacity="0.6"/>`;

/** The plan as lines and the measurements as dots, on a white ground so that it reads in a dark theme too. */
export function drawCurve(points: readonly CurvePoint[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#333">`,
    `<title>${TITLE}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    `<text x="${LEFT}" y="28" font-size="17" font-weight="bold">${TITLE}</text>`,
    ...ZONES.flatMap(drawZone),
    ...[0, 25, 50, 75, 100].flatMap(drawGridLine),
    text((LEFT + RIGHT) / 2, HEIGHT - 12, 'level'),
    ...SERIES.flatMap((series, index) => drawSeries(points, series, RIGHT - 470 + index * 230)),
    '</svg>',
  ].join('\n');
}

function drawZone(zone: Zone, index: number): string[] {
  const first = index * LEVELS_PER_ZONE + 1;
  const [x, width] = [xOf(first - 0.5), LEVELS_PER_ZONE * LEVEL_WIDTH];
  const shade = index % 2 === 0 ? '#f1f4f8' : '#fff';
  return [
    `<rect x="${x}" y="${TOP - 28}" width="${width}" height="${yOf(0) - TOP + 28}" fill="${shade}"/>`,
    text(x + width / 2, TOP - 11, ZONE_NAMES[zone]),
    ...[first + 4, first + 9].map((level) => text(xOf(level), yOf(0) + 19, String(level))),
  ];
}

function drawGridLine(percent: number): string[] {
  const y = yOf(percent);
  return [`<path d="M${LEFT} ${y}H${RIGHT}" stroke="#d5dae1"/>`, text(LEFT - 8, y + 4, `${percent}%`, 'end')];
}

function drawSeries(points: readonly CurvePoint[], { rate, label, color }: Series, keyX: number): string[] {
  return [
    line(
      points.map(({ level, planned }) => `${xOf(level)},${yOf(planned[rate])}`),
      color,
    ),
    ...points.map(({ level, measured }) => dot(xOf(level), yOf(measured[rate]), color)),
    dot(keyX, 24, color),
    text(keyX + 9, 28, label, 'start'),
    line([`${keyX + 96},24`, `${keyX + 120},24`], color),
    text(keyX + 126, 28, 'planned', 'start'),
  ];
}
