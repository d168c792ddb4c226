import { player } from '../online/player.ts';
import { PlayerName } from '../online/player-name.tsx';
import { common as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';

/** Leads to the player's pass, or else to making one or to signing in. Each of those two screens offers the other. */
export function AccountButton({ offers }: { readonly offers: 'getPass' | 'alreadyPlay' }) {
  const name = player.value?.name;
  const href = !name && offers === 'alreadyPlay' ? '/account/sign-in' : '/account';
  return (
    <Button class="account-button" tone="cream" size="small" icon="person" href={href}>
      {name ? <PlayerName name={name} /> : t()[offers]}
    </Button>
  );
}
