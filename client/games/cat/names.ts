// The shipped rooms are written in Korean. written-names.json says how room files spell the names that the game
// knows, so that those can be shown in the reader's language. Any other text is shown as its author wrote it,
// as far as it fits into a sentence or on a button.
import type { Item, Room } from '../../../engine/cat/room.ts';
import { plainName } from '../../../engine/level-files/plain-name.ts';
import { cat as t } from '../../texts/cat.ts';
import written from './written-names.json' with { type: 'json' };

type Kind = keyof typeof written.kinds;
type Name = keyof typeof written.names;

const KINDS = Object.keys(written.kinds) as Kind[];
const NAMES = Object.keys(written.names) as Name[];

const LONGEST_SHOWN = 20;

function shortened(text: string): string {
  const letters = [...plainName(text)];
  return letters.length > LONGEST_SHOWN
    ? `${letters.slice(0, LONGEST_SHOWN - 1).join('')}…`
    : letters.join('');
}

export function translated(text: string): string {
  const kind = KINDS.find((each) => written.kinds[each].ko === text);
  if (kind) return t().kinds[kind];
  const name = NAMES.find((each) => written.names[each] === text);
  return name ? t().names[name] : shortened(text);
}

export function kindName(kind: string): string {
  const known = KINDS.find((each) => each === kind);
  return known ? t().kinds[known] : translated(kind);
}

/** A label that is only its kind's name, in Korean or in English, is given in the reader's language. */
export function nameOf({ kind, label }: Item): string {
  const known = KINDS.find((each) => each === kind);
  const spellings = known ? Object.values(written.kinds[known]) : [];
  return label && !spellings.includes(label) ? translated(label) : kindName(kind);
}

export function catName({ cat_name: name }: Pick<Room, 'cat_name'>): string {
  return name ? translated(name) : kindName('cat');
}
