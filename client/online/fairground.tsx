import type { Place } from '../../art/pictures/settings.ts';
import { Picture } from '../gfx/picture.tsx';

/** A corner of the park, or of the screen's own place, that closes a menu, so that a short one does not end bare. */
export function Fairground({ place = 'park' }: { readonly place?: Place | 'park' }) {
  return <Picture class="fairground" of={PICTURES.fairgrounds[place]} />;
}
