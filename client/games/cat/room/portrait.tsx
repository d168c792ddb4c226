import type { Room } from '../../../../engine/cat/room.ts';
import { CatFigure, type Mood } from '../cabinet/figure.tsx';
import { decorOf } from './decor.ts';
import './room.css';

/** A room's cat, for a menu or a dialog. */
export function Portrait({ room, mood }: { readonly room: Room; readonly mood: Mood }) {
  return (
    <svg class="cat-portrait" viewBox="-34 -62 68 68" aria-hidden="true">
      <CatFigure coat={decorOf(room).coat} mood={mood} />
    </svg>
  );
}
