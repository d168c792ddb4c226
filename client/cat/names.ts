import type { Item, Room } from '../../engine/cat/room.ts';
import { language } from '../shell/language.ts';

/** Each kind's name in English and in Korean. */
const KINDS = new Map<string, readonly [string, string]>([
  ['box', ['box', '상자']],
  ['treat', ['treat', '간식']],
  ['toy', ['toy', '장난감']],
  ['cushion', ['cushion', '방석']],
  ['trap', ['trap', '덫']],
  ['noise', ['radio', '라디오']],
  ['plant', ['plant', '화분']],
  ['armchair', ['armchair', '안락의자']],
  ['books', ['books', '책더미']],
  ['lamp', ['lamp', '스탠드']],
  ['teddy', ['teddy bear', '곰 인형']],
  ['dresser', ['dresser', '서랍장']],
  ['wall', ['wall', '벽']],
  ['exit', ['door', '문']],
  ['cat', ['Kitty', '냥이']],
]);

/** The shipped rooms are written in Korean. Any other text of a room is shown as its author wrote it. */
const ENGLISH = new Map<string, string>([
  ...[...KINDS.values()].map(([english, korean]) => [korean, english] as const),
  ['나비', 'Nabi'],
  ['구름', 'Cloud'],
  ['두부', 'Tofu'],
  ['호두', 'Walnut'],
  ['치즈', 'Cheddar'],
  ['까미', 'Inky'],
  ['거실', 'Living Room'],
  ['음악실', 'Music Room'],
  ['놀이방', 'Playroom'],
  ['다락방', 'Attic'],
  ['부엌', 'Kitchen'],
  ['한밤의 침실', 'Bedtime'],
]);

export function translated(text: string): string {
  return (language.value === 'en' && ENGLISH.get(text)) || text;
}

export function kindName(kind: string): string {
  return translated(KINDS.get(kind)?.[1] ?? kind);
}

export function nameOf({ kind, label }: Item): string {
  return label ? translated(label) : kindName(kind);
}

export function catName({ cat_name: name }: Pick<Room, 'cat_name'>): string {
  return name ? translated(name) : kindName('cat');
}
