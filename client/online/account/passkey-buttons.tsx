// Where a passkey cannot work, each of these says why in place of its button.
import { access as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { movedTo } from '../request.ts';
import { access, addPasskey } from './access.ts';
import { signIn } from './account.ts';
import { answerWithPasskey, PASSKEY_OBSTACLE } from './passkeys.ts';
import { useAction } from './use-action.ts';

export function AddPasskeyButton() {
  const action = useAction();
  const obstacle = PASSKEY_OBSTACLE ?? (movedTo.value && 'moved');
  if (obstacle) return <p class="soft centered">{t().obstacles[obstacle]}</p>;
  const hasOne = access.value?.waysBack.includes('passkey');
  return (
    <>
      {!hasOne && <p class="soft centered">{t().passkeyWhy}</p>}
      <FailureText failure={action.failure} instead={{ 'no-passkey': t().notAdded }} />
      <Button
        tone={hasOne ? 'cream' : 'green'}
        size={hasOne ? 'small' : 'medium'}
        icon={GLYPHS.fingerprint}
        aria-disabled={action.busy}
        onClick={() => action.run(addPasskey, () => showToast(t().passkeyAdded))}
      >
        {t().addPasskey}
      </Button>
    </>
  );
}

export function PasskeySignInButton({ onDone }: { readonly onDone: () => void }) {
  const action = useAction();
  if (PASSKEY_OBSTACLE) return <p class="soft centered well">{t().obstacles[PASSKEY_OBSTACLE]}</p>;
  async function send() {
    const answer = await answerWithPasskey();
    return answer.ok ? signIn({ passkey: answer.value }) : answer;
  }
  return (
    <>
      <Button
        tone="green"
        icon={GLYPHS.fingerprint}
        aria-disabled={action.busy}
        onClick={() => action.run(send, onDone)}
      >
        {t().usePasskey}
      </Button>
      <FailureText failure={action.failure} />
    </>
  );
}
