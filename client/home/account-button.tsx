import { player } from '../online/session.ts';
import { Button } from '../shell/ui/button.tsx';
import { t } from './strings.ts';

export function AccountButton() {
  const name = player.value?.name;
  return (
    <Button
      class="account-button"
      tone="cream"
      size="small"
      icon="person"
      href={name ? '/account' : '/account/sign-in'}
    >
      {name ? <span class="player-text">{name}</span> : t().alreadyPlay}
    </Button>
  );
}
