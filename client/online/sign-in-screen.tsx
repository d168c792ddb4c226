import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../platform/offline/release.ts';
import { address, navigate } from '../shell/navigation.ts';
import { Button } from '../shell/ui/button.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Spinner } from '../shell/ui/spinner.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import { SIGN_IN_PATH, signIn } from './account/account.ts';
import { CodeForm } from './account/code-form.tsx';
import { Crowd } from './account/crowd.tsx';
import { t } from './account/strings.ts';
import { useAction } from './account/use-action.ts';
import { FailureText } from './failure-text.tsx';
import { Fairground } from './fairground.tsx';
import { Avatar } from './guest.tsx';
import { isTemporary } from './request.ts';
import { checkSession, player } from './session.ts';
import { useOnline } from './use-online.ts';
import './online.css';

/** "I already play": takes a recovery code, or a one-time link's token from the address. */
export function SignInScreen() {
  useOnline();
  useEffect(holdRelease, []);
  const token = address.value.hash.slice(1);
  const link = useAction();
  /** Who was signed in on arrival, once that is known. */
  const [before, setBefore] = useState<typeof player.value>();

  function onDone(): void {
    showToast(t().welcomeBack);
    // Replacing the address also keeps a used token out of the history.
    if (address.peek().path === SIGN_IN_PATH) navigate('/account', { replace: true });
  }
  const followLink = () => link.run(() => signIn({ token }), onDone);

  // A link never takes the place of an account unasked: without its code, that account would be lost.
  useEffect(() => {
    void checkSession().then(() => {
      setBefore(player.peek());
      if (token && !player.peek()) void followLink();
    });
  }, [token]);

  const canFollowLink = token !== '' && (!link.failure || isTemporary(link.failure));
  const isWaiting = link.busy || (token !== '' && before === undefined);
  return (
    <Screen title={t().signIn}>
      <Crowd />
      <Panel>
        <h2 class="centered">{t().welcomeBack}</h2>
        {before && (
          <div class="well stack">
            <p class="soft centered">{t().switching}</p>
            <p class="row">
              <Avatar name={before.name} />
              <span class="player-text player-name">{before.name}</span>
            </p>
          </div>
        )}
        <FailureText failure={link.failure} />
        {isWaiting && <Spinner />}
        {!isWaiting && canFollowLink && (
          <Button tone="green" onClick={followLink}>
            {link.failure ? t().tryAgain : t().useLink}
          </Button>
        )}
        {!canFollowLink && <CodeForm onDone={onDone} />}
      </Panel>
      <Fairground left={['viking', 'O']} right={['carousel', 'B']} />
    </Screen>
  );
}
