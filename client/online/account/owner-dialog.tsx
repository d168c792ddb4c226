import type { Player } from '../../../worker/players/types.ts';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Avatar } from '../guest.tsx';
import { PlayerName } from '../player-name.tsx';
import { keepProgressApart, mergeProgressIn } from './account.ts';
import '../online.css';

/** Asks what to do with the progress that another player left on this device. Nothing is sent until it is answered. */
export function OwnerDialog({ owner }: { readonly owner: Player }) {
  return (
    <Dialog title={t().whoseProgress} interrupts="taps-and-keys">
      <p>{t().otherOwner}</p>
      <p class="row well">
        <Avatar of={owner} />
        <PlayerName name={owner.name} />
      </p>
      <Button tone="green" primary onClick={keepProgressApart}>
        {t().keepApart}
      </Button>
      <p class="soft">{t().keepApartWhy}</p>
      <Button tone="cream" onClick={mergeProgressIn}>
        {t().merge}
      </Button>
      <p class="soft">{t().mergeWhy}</p>
    </Dialog>
  );
}
