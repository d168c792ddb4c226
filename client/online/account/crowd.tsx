import { Guest } from '../guest.tsx';
import './account.css';

/** Three guests who wave from the top of the panel that follows. The names only choose their looks. */
export function Crowd() {
  return (
    <div class="account-crowd">
      <Guest name="Mina" color="B" />
      <Guest name="Haru" color="R" />
      <Guest name="Sora" color="Y" />
    </div>
  );
}
