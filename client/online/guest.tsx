// Players are drawn as the park's own guests: a head for their look, over a body in their colour.
import { LIVERY_TONES } from '../../art/palette.ts';
import { AVATAR_LOOKS, avatarOf, outfitOf, type Shown } from '../../engine/park/avatar.ts';
import { COLORS } from '../../engine/park/pieces.ts';
import { Picture } from '../gfx/picture.tsx';
import './guest.css';

/** A player, or the number of an avatar. */
type Wearer = Shown | number;

const outfitFor = (of: Wearer) => outfitOf(typeof of === 'number' ? of : avatarOf(of));

/** A player's face on a round badge. */
export function Avatar({ of, groans = false }: { readonly of: Wearer; readonly groans?: boolean }) {
  const { color, look } = outfitFor(of);
  const parts = PICTURES.faces;
  return (
    <span class="avatar" style={{ background: LIVERY_TONES[color].light }}>
      <Picture of={parts[COLORS.indexOf(color)]} />
      <Picture of={parts[COLORS.length + (groans ? AVATAR_LOOKS : 0) + look]} />
    </span>
  );
}

/** A player from head to foot, with their balloon. */
export function Guest({ of }: { readonly of: Wearer }) {
  const { color, look } = outfitFor(of);
  const parts = PICTURES.players;
  return (
    <span class="guest">
      <Picture of={parts[COLORS.indexOf(color)]} />
      <Picture of={parts[COLORS.length + look]} />
    </span>
  );
}
