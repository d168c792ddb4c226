import { avatarIn } from '../../../engine/park/avatar.ts';
import { Guest } from '../guest.tsx';
import './account.css';

/** Three guests who stand on the panel that follows. */
export function Crowd() {
  return (
    <div class="account-crowd">
      <Guest of={avatarIn({ look: 1, color: 'B' })} />
      <Guest of={avatarIn({ look: 0, color: 'R' })} />
      <Guest of={avatarIn({ look: 2, color: 'Y' })} />
    </div>
  );
}
