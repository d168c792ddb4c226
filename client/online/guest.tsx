// Players are drawn with the park's own guests. All of one size share a body and six heads, so a long list bakes little.
import { LIVERY_TONES } from '../../art/palette.ts';
import { avatarOf, outfitOf, type Shown } from '../../engine/park/avatar.ts';
import { Illustration } from '../gfx/illustration.tsx';

/** A player, or the number of an avatar. */
type Wearer = Shown | number;

const outfitFor = (of: Wearer) => outfitOf(typeof of === 'number' ? of : avatarOf(of));

/** A player's face on a round badge. */
export function Avatar({ of, groans = false }: { readonly of: Wearer; readonly groans?: boolean }) {
  const outfit = outfitFor(of);
  return (
    <span class="avatar" style={{ background: LIVERY_TONES[outfit.color].light }}>
      <Illustration subject={{ type: 'face', ...outfit, groans }} />
    </span>
  );
}

/** A player from head to foot, with their balloon. */
export function Guest({ of }: { readonly of: Wearer }) {
  return <Illustration class="guest" subject={{ type: 'player', ...outfitFor(of) }} />;
}
