import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../platform/offline/release.ts';
import { LoadingScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { Dialog } from '../shell/ui/dialog.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import { eraseAccount, issueRecoveryCode, knownRecoveryCode, rename, signOut } from './account/account.ts';
import { ConfirmDialog } from './account/confirm-dialog.tsx';
import { Crowd } from './account/crowd.tsx';
import { BrowserButton, IN_CHAT_APP, RecoveryCode } from './account/keep-account.tsx';
import { NameForm } from './account/name-form.tsx';
import { Pass } from './account/pass.tsx';
import { SignUpForm } from './account/sign-up-form.tsx';
import { t } from './account/strings.ts';
import { Columns } from './columns.tsx';
import { Fairground } from './fairground.tsx';
import { GLYPHS } from './glyphs.ts';
import { isSessionUnknown, player } from './session.ts';
import { useOnline } from './use-online.ts';
import './online.css';

const FAIRGROUND = <Fairground left={['ferris', 'R']} right={['teacup', 'P']} />;

export function AccountScreen() {
  useOnline();
  // A reload would lose a recovery code that is shown only once.
  useEffect(holdRelease, []);
  if (isSessionUnknown.value) return <LoadingScreen />;
  const current = player.value;
  // The key makes signing in or out a new screen, which takes the focus from the controls that went away.
  return (
    <Screen key={current?.id} title={t().title} fullWidth={current !== null}>
      {current ? <Account name={current.name} /> : <Welcome />}
    </Screen>
  );
}

function Welcome() {
  return (
    <>
      <Crowd />
      <Panel>
        <h2 class="centered">{t().welcome}</h2>
        <p class="soft centered">{t().why}</p>
        <SignUpForm />
        {IN_CHAT_APP && <p class="soft centered well">{t().inBrowserGuest}</p>}
      </Panel>
      {FAIRGROUND}
    </>
  );
}

function Account({ name }: { readonly name: string }) {
  const [dialog, setDialog] = useState<'rename' | 'newCode' | 'signOut' | 'erase'>();
  const close = () => setDialog(undefined);
  const code = knownRecoveryCode();
  const pass = (
    <Pass name={name}>
      <Button size="small" icon={GLYPHS.pencil} label={t().rename} onClick={() => setDialog('rename')} />
    </Pass>
  );
  return (
    <>
      <Columns head={pass} foot={FAIRGROUND}>
        {IN_CHAT_APP && <BrowserButton />}
        <Panel>
          <h2 class="centered">{t().code}</h2>
          <div class="stack" aria-live="polite">
            {code ? <RecoveryCode code={code} /> : <p class="soft centered">{t().codeLost}</p>}
          </div>
          <Button
            tone={code ? 'cream' : 'blue'}
            size={code ? 'small' : 'medium'}
            icon={GLYPHS.key}
            onClick={() => setDialog('newCode')}
          >
            {t().newCode}
          </Button>
        </Panel>
        <div class="row">
          <Button
            class="grow"
            tone="cream"
            size="small"
            icon={GLYPHS.leave}
            onClick={() => setDialog('signOut')}
          >
            {t().signOut}
          </Button>
          <Button class="grow" tone="cream" size="small" icon={GLYPHS.bin} onClick={() => setDialog('erase')}>
            {t().erase}
          </Button>
        </div>
      </Columns>

      {dialog === 'rename' && (
        <Dialog title={t().nickname} onClose={close}>
          <NameForm initial={name} submitText={t().save} send={rename} onDone={close} />
        </Dialog>
      )}
      {dialog === 'newCode' && (
        <ConfirmDialog
          title={t().code}
          warning={t().newCodeWarning}
          confirmText={t().newCode}
          tone="blue"
          send={issueRecoveryCode}
          onDone={close}
          onClose={close}
        />
      )}
      {dialog === 'signOut' && (
        <ConfirmDialog
          title={t().signOut}
          warning={t().signOutWarning}
          confirmText={t().signOut}
          tone="blue"
          send={signOut}
          onDone={() => showToast(t().signedOut)}
          onClose={close}
        />
      )}
      {dialog === 'erase' && (
        <ConfirmDialog
          title={t().erase}
          warning={t().eraseWarning}
          confirmText={t().eraseConfirm}
          tone="coral"
          send={eraseAccount}
          onDone={() => showToast(t().erased)}
          onClose={close}
        />
      )}
    </>
  );
}
