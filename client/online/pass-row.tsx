import type { Shown } from '../../engine/park/avatar.ts';
import { Avatar } from './guest.tsx';
import { PlayerName } from './player-name.tsx';

export function PassRow({ of }: { readonly of: Shown }) {
  return (
    <p class="row well">
      <Avatar of={of} />
      <PlayerName name={of.name} />
    </p>
  );
}
