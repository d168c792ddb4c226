import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../../platform/offline/release.ts';
import { account as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Columns } from '../../ui/controls/columns.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { Spinner } from '../../ui/controls/spinner.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { address, navigate } from '../../ui/navigation.ts';
import { FailureText } from '../failure-text.tsx';
import { Fairground } from '../fairground.tsx';
import { Avatar } from '../guest.tsx';
import { checkSignIn, player } from '../player.ts';
import { PlayerName } from '../player-name.tsx';
import { isTemporary } from '../request.ts';
import { useOnline } from '../use-online.ts';
import { SIGN_IN_PATH, signIn } from './account.ts';
import { Crowd } from './crowd.tsx';
import { SignInForm } from './sign-in-form.tsx';
import { useAction } from './use-action.ts';
import '../online.css';

/** "I already play": takes a passkey, a recovery code, or a one-time link's token from the address. */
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
    void checkSignIn().then(() => {
      setBefore(player.peek());
      if (token && !player.peek()) void followLink();
    });
  }, [token]);

  const canFollowLink = token !== '' && (!link.failure || isTemporary(link.failure));
  const isWaiting = link.busy || (token !== '' && before === undefined);
  return (
    <Screen title={t().signIn} fullWidth>
      <Columns
        centred
        head={
          <>
            <Crowd />
            <Panel>
              <h2 class="centered">{t().welcomeBack}</h2>
              {before && (
                <div class="well stack">
                  <p class="soft centered">{t().switching}</p>
                  <p class="row">
                    <Avatar of={before} />
                    <PlayerName name={before.name} />
                  </p>
                </div>
              )}
              <FailureText failure={link.failure} />
              {isWaiting && <Spinner />}
              {!isWaiting && canFollowLink && (
                <Button tone="green" onClick={followLink}>
                  {link.failure ? common().tryAgain : t().useLink}
                </Button>
              )}
              {!canFollowLink && <SignInForm onDone={onDone} />}
              {before === null && !token && (
                <Button tone="cream" size="small" icon="person" href="/account" replace>
                  {t().noPassYet}
                </Button>
              )}
            </Panel>
          </>
        }
        foot={<Fairground />}
      />
    </Screen>
  );
}
