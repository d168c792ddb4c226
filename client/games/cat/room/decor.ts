import { cycle } from '../../../../art/math.ts';
import type { Room } from '../../../../engine/cat/room.ts';
import { hashText } from '../../../../engine/core/hash.ts';
import { type Coat, GINGER } from '../cabinet/figure.tsx';
import written from '../written-names.json' with { type: 'json' };

/** A chapter's cat and its colours. The names are those in its rooms' files. */
export interface Decor {
  readonly chapter: string;
  readonly cat: string;
  readonly coat: Coat;
  readonly wall: string;
  readonly stripe: string;
  readonly trim: string;
  readonly tiles: readonly [string, string];
  readonly sky: string;
  readonly lawn: string;
}

export const DECORS: readonly [Decor, ...Decor[]] = [
  {
    chapter: written.names.livingRoom,
    cat: written.names.nabi,
    coat: GINGER,
    wall: '#A8E3D2',
    stripe: '#C4F0E2',
    trim: '#F2776B',
    tiles: ['#FBE3B8', '#F4D39D'],
    sky: '#8FD8FF',
    lawn: '#94DC60',
  },
  {
    chapter: written.names.musicRoom,
    cat: written.names.cloud,
    coat: { light: '#D9DDF0', fur: '#A9B0CF', marks: '#767EA6', iris: '#F5B62E', collar: '#3A8CFF' },
    wall: '#FFE08A',
    stripe: '#FFEDB5',
    trim: '#5B8CF0',
    tiles: ['#FFF3DC', '#F3DFBE'],
    sky: '#8FD8FF',
    lawn: '#86D877',
  },
  {
    chapter: written.names.playroom,
    cat: written.names.tofu,
    coat: { light: '#FFFFFF', fur: '#F3E9E4', marks: '#D9BFB2', iris: '#4FB0FF', collar: '#F76AB0' },
    wall: '#FFBCD2',
    stripe: '#FFD6E4',
    trim: '#3FBFAE',
    tiles: ['#DDF2F4', '#C5E6EC'],
    sky: '#A5E2FF',
    lawn: '#A5DF63',
  },
  {
    chapter: written.names.attic,
    cat: written.names.walnut,
    coat: { light: '#DDB088', fur: '#B67F54', marks: '#7C4E30', iris: '#8FD14A', collar: '#1FB265' },
    wall: '#F0B98A',
    stripe: '#F7CDA6',
    trim: '#A8683F',
    tiles: ['#F7E6C8', '#EBD2A9'],
    sky: '#FFC48A',
    lawn: '#C6D45E',
  },
  {
    chapter: written.names.kitchen,
    cat: written.names.cheddar,
    coat: { light: '#FFEFB0', fur: '#FFD36B', marks: '#EDA135', iris: '#C97B3A', collar: '#7028DC' },
    wall: '#A9D4FF',
    stripe: '#CBE5FF',
    trim: '#FFB23E',
    tiles: ['#FFFBF2', '#DFEBDA'],
    sky: '#FFB0A0',
    lawn: '#79CC83',
  },
  {
    chapter: written.names.bedtime,
    cat: written.names.inky,
    coat: { light: '#8B86A8', fur: '#625C80', marks: '#494363', iris: '#FFDC3A', collar: '#FFC93A' },
    wall: '#7F7BD6',
    stripe: '#918DE2',
    trim: '#F0A8C8',
    tiles: ['#EDE3E0', '#DDCFD3'],
    sky: '#2F2C72',
    lawn: '#3F6F86',
  },
];

/** A room from elsewhere gets colours by its names, so that rooms of one chapter, or of one cat, look alike. */
export function decorOf({ chapter = '', cat_name: cat = '' }: Room): Decor {
  const pick = (key: 'chapter' | 'cat', name: string) =>
    DECORS.find((decor) => decor[key] === name) ?? cycle(DECORS, name ? hashText(name) : 0);
  return { ...pick('chapter', chapter), coat: pick('cat', cat).coat };
}
