import { move as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import '../account/keep-progress.css';

/** On the home screen of an address that the park has left. */
export function MovedNote() {
  return (
    <div class="keep-note toy tone-cream" role="status">
      <p>{t().moved}</p>
      <Button tone="gold" size="small" href="/account/move">
        {t().moveNow}
      </Button>
    </div>
  );
}
